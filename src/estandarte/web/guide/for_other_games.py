"""The guide to Malifaux and Generals, which belong to no league."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from estandarte.web.guide.topics import Part, Step, Topic

TRACKER = Topic(
    "tracker",
    pgettext_lazy("guide", "Keeping the score"),
    (
        Step(
            _(
                "Start a game: Open Malifaux and then {malifaux|Tracker}. Paste each crew, a model and its health on "
                "each line, and press {tracker|Start the game}. You need no account."
            )
        ),
        Step(
            _(
                "Note what happens: Tap a model's name when it activates. Use − and + beside it for health, and "
                "above its crew for points and soulstones."
            )
        ),
        Step(
            _(
                "Tokens and summons: Tap a token's name under the model, or ••• for {Another token} and {tracker|Out "
                "of play}. {tracker|Add models} takes late arrivals."
            )
        ),
        Step(
            _(
                "Go on to the next turn: Press + in the bottom bar. It readies every model and puts the cards back "
                "in the decks, and − takes that back."
            )
        ),
        Step(
            _(
                "Count cards: Under {tracker|Cards}, tick what has left each deck and what you hold. {malifaux|Odds} "
                "then opens with those cards."
            )
        ),
        Step(
            _(
                "Share it: {tracker|Two phones} has a link for your opponent. If a phone lists the wrong crew first, "
                "press {I play the other crew}."
            )
        ),
    ),
)

REFEREE = Topic(
    "referee",
    pgettext_lazy("guide", "What resolves first"),
    (
        Step(_("Choose your edition: The switch is at the top of the page, and your browser remembers it.")),
        Step(
            _(
                "Ask: In {malifaux|Referee}, say whose each effect is and its {Timing}, and press {Add ability} or "
                "{Add trigger}. Or open {Start from an example}."
            )
        ),
        Step(_("Say how it went: Open {The duel and who dies}. The order at the top follows as you go.")),
        Step(
            _(
                "Settle the argument: {Why?} leads to the rule behind each step. The page's address opens the same "
                "ruling on any phone."
            )
        ),
    ),
)

ODDS = Topic(
    "odds",
    pgettext_lazy("guide", "A duel's chances"),
    (
        Step(
            _("Ask: In {malifaux|Odds}, give {Your stat}, {Their stat} and the flips. The answer follows as you type.")
        ),
        Step(
            _(
                "Use the real cards: Tick {Your hand} and the {Cards gone from your deck}. In the fourth edition, "
                "you are then told whether to empower."
            )
        ),
        Step(
            _(
                "Decide whether to cheat: Fill in {Cards already down in this duel}. The fourth edition answers with "
                "{Which card to cheat}."
            )
        ),
        Step(_("See the chance of a kill: In the fourth edition, give the damage and the {Health left}.")),
    ),
)

TABLE = Topic(
    "table",
    pgettext_lazy("guide", "A whole encounter, in the second edition"),
    (
        Step(
            _(
                "Enter your crew: Under {malifaux|Table}, press {Enter a crew of your own}. Copy a sample or {Start "
                "with one model}, and then {Take it to the table}."
            )
        ),
        Step(
            _(
                "Begin: Choose one phone or two, and real cards or the site's, and press {Set up the table}. With "
                "two, send the link, and your opponent presses {Join the encounter}."
            )
        ),
        Step(_("Play: You move and measure. The page stops at each decision, and says whose it is and what is legal.")),
        Step(
            _(
                "Put a mistake right: Press {malifaux|Undo}, or {Ask to undo} on two phones. {Change by hand} sets "
                "wounds, conditions, stones and points."
            )
        ),
        Step(
            _(
                "Take it elsewhere: {Carry on from another device} has your private link. At the end, you can "
                "{Download the encounter}."
            )
        ),
    ),
)

GENERALS = Topic(
    "generals",
    pgettext_lazy("guide", "Starting a game"),
    (
        Step(
            _(
                "Choose an opponent: Open {the game|Generals}, choose {The computer}, {A friend, by link} or {A "
                "friend, on this device}, and press {Start the game}. You need no account."
            )
        ),
        Step(
            _(
                "Invite a friend: Send the game's link, and they press {Accept the challenge}. You can both leave, "
                "and find it again under {Generals|Your games}."
            )
        ),
        Step(
            _(
                "Learn it: Your first game shows tips. {Read the rules} has the rest, and {Generals|Variants} "
                "changes a new game's settings."
            )
        ),
    ),
)

GENERALS_TURN = Topic(
    "generals-turn",
    pgettext_lazy("guide", "Playing your turn"),
    (
        Step(
            _(
                "Reinforce: Your base is at the bottom. Tap one of your highlighted buildings, choose how many "
                "regiments, and press {Generals|Place them}."
            )
        ),
        Step(
            _(
                "March or attack: Tap a general, then a highlighted place. The panel says what would happen, and a "
                "second tap confirms it."
            )
        ),
        Step(_("Fight: Press {Another clash} or {Fight to the end}. To flee, tap a highlighted place.")),
        Step(
            _(
                "Finish: Press {Generals|End the turn}. Until then, {Generals|Take back} undoes a move, unless dice "
                "have been rolled since."
            )
        ),
        Step(_("After the game: You can {Offer a rematch}, {Replay the game} or {Download the game}.")),
    ),
)

PARTS = (
    Part(pgettext_lazy("guide", "Malifaux"), (TRACKER, REFEREE, ODDS, TABLE)),
    Part(pgettext_lazy("the game", "Generals"), (GENERALS, GENERALS_TURN)),
)
