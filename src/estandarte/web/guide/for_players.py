"""The players' guide. It says where to press, and leaves figures and rulings to the rules page."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from estandarte.campaign.ruleset import Credit
from estandarte.web.guide.topics import Part, Step, Topic, getting_ready, marching

START = Topic(
    "start",
    pgettext_lazy("guide", "Finding your way"),
    (
        Step(
            _(
                "Join a league: Open the director's invitation and press {Take a place}. If the league is full, "
                "press {Join the waiting list}."
            ),
            getting_ready,
        ),
        Step(_("Drop out before the start: On {Home}, press {Leave the league}."), getting_ready),
        Step(
            _(
                "See what you have to do: {Home} lists it by deadline, with any news from the director. Its red "
                "number counts what is still waiting for you."
            )
        ),
        Step(_("Find a page: {More} has every page that is not in the bar.")),
        Step(
            _(
                "Look up a rule: {Rules} begins with the whole game on one screen. Below that, search by a word or "
                "by a rule's number."
            )
        ),
    ),
)

MAP = Topic(
    "map",
    pgettext_lazy("guide", "Reading the map"),
    (
        Step(
            _(
                "Look around: Drag to move and pinch to zoom. From afar you see who holds what, and your realm has a "
                "gold border. Closer in you see terrain, names and numbers."
            )
        ),
        Step(
            _(
                "Look at a place: Tap it to see what is there, and press {Show only this realm} to pick out its "
                "holder's land. {Find} takes a number or part of a name."
            )
        ),
        Step(
            _(
                "Make sense of it: The layers button under the map is {Political view}, which keeps one view at any "
                "zoom. {of a map|Key} explains every sign."
            )
        ),
    ),
)

ORDERS = Topic(
    "orders",
    pgettext_lazy("guide", "Giving orders"),
    (
        Step(
            _(
                "Choose a banner: On {Home}, press {Give orders}, or tap a banner of yours on the {Map}. A green "
                "outline marks where it can go, and a ring whom it can charge."
            )
        ),
        Step(
            _(
                "March or charge: Tap where you want to go, and the site draws the route. Tap further on to lengthen "
                "it, or on the route to cut it back. Then press the button that names the order, at the foot of the "
                "map."
            )
        ),
        Step(_("Act without moving: {Stay here…} lists what the banner can do where it stands.")),
        Step(
            _(
                "Change your mind: A saved order is sent, and secret even from the director. Until the deadline, tap "
                "the banner to change it or {an order|Cancel} it."
            )
        ),
        Step(
            _(
                "Go over your orders: Pull the sheet up to see them all with their receipts, and for {Choose without "
                "the map}. After the resolution, {Check a receipt} is in the round's {History}."
            )
        ),
    ),
    marching,
)

CHALLENGES = Topic(
    "challenges",
    pgettext_lazy("guide", "Finding a game"),
    (
        Step(
            _(
                "Play for a place: Tap it on the map, where those within your reach are marked, and challenge its "
                "holder. If it is neutral, choose an opponent and press {verb|Challenge}."
            )
        ),
        Step(
            _(
                "Play with nothing at stake: Under {rules|Challenges}, press {Challenge a general} or {Offer a game "
                "to anyone}. The first to press {Take the game} is your opponent."
            )
        ),
        Step(
            _(
                "Answer a challenge: Press {a challenge|Accept} or {a challenge|Decline}. Once accepted and checked "
                "it is a battle, with its own page. Until it is answered, you can {a challenge|Withdraw} one of your "
                "own."
            )
        ),
        Step(
            _(
                "Count a game from club night: Press {Report a game already played}. Your opponent answers with "
                "{Confirm the result}, or with {We played, but that is not how it went}."
            )
        ),
    ),
    lambda league: league.rules.has_challenges,
)

CLAIMS = Topic(
    "claims",
    pgettext_lazy("guide", "Claiming land"),
    (
        Step(
            _(
                "Make your list: Under {Claim land}, tap places on the map, the most wanted first. Each tap is "
                "saved, and a second tap takes the place off."
            )
        ),
        Step(
            _(
                "Put it in order: {Review} shows the whole list, with each cost and whatever would stop it. Move a "
                "place up with its arrow."
            )
        ),
        Step(
            _(
                "Leave some to spare: List a few more than you can pay for, since a rival may get there first. The "
                "list is secret, and you can change it until the close."
            )
        ),
    ),
    lambda league: league.rules.has_claims,
)

BATTLE = Topic(
    "battle",
    pgettext_lazy("guide", "Before a game"),
    (
        Step(
            _(
                "See the battle: Open it from {Home}. Its page has both sides and their points. The {Battle sheet} "
                "is for taking to the table."
            )
        ),
        Step(
            _(
                "Answer a charge: If you may flee, choose {Stand and fight} or {from a charge|Flee}. Saying nothing "
                "is standing."
            ),
            marching,
        ),
        Step(
            _(
                "Agree on a date: Under {When and where}, one of you presses {Propose a date} and the other {Accept "
                "the date}."
            )
        ),
        Step(
            _(
                "Reach your opponent: Write under the battle's {Comments}, or look them up in {Contacts}. Leave your "
                "own number there too."
            )
        ),
        Step(
            _(
                "Change the scenario: Under {Scenario}, open {Propose another}. It holds once your opponent presses "
                "{Agree}."
            )
        ),
        Step(
            _("Send help: If a banner of yours is close enough to help, the battle's page offers {Reinforcements}."),
            marching,
        ),
        Step(
            _(
                "Buy more points: Under {Extra points}, press {extra points|Buy}. Your opponent sees it, and may buy "
                "too."
            ),
            lambda league: league.rules.has_extra_points,
        ),
        Step(
            _(
                "Put it off: Open {Cannot play it in time?} and press {Ask to postpone it}. Your opponent answers "
                "with {Agree to postpone}."
            )
        ),
        Step(
            _(
                "Credit whoever plays the other side: In a raid, or against an inactive general, choose them under "
                "{Volunteer}."
            ),
            lambda league: marching(league) and league.rules.has_pairings,
        ),
    ),
)

REPORT = Topic(
    "report",
    pgettext_lazy("guide", "Reporting a result"),
    (
        Step(
            _(
                "Report it: On {Home}, press {a result|Report}, tap the result and press {Send the report}. One of "
                "you is enough."
            )
        ),
        Step(
            _(
                "Confirm or dispute it: The other presses {Confirm the result}, or opens {That is not what "
                "happened}. A report that nobody answers stands at the close."
            )
        ),
        Step(
            _(
                "Say how your heroes fared: Each of you fills in {Feats and wounds}, at once or on the battle's page "
                "before the close."
            ),
            lambda league: league.rules.has_heroes,
        ),
        Step(
            _(
                "Tell the story: {Story and photos} can wait, even until after the close. They appear in the round's "
                "chronicle."
            )
        ),
    ),
)

EXTRA_GAMES = Topic(
    "extra-games",
    pgettext_lazy("guide", "Extra games"),
    (
        Step(
            _(
                "Report one: For a friendly, a second game or two against two, go to {Extra games} and press {Report "
                "a game already played}. For more sides, open {Three or four sides at the table?}"
            )
        ),
        Step(
            _(
                "Confirm one: Someone from each other side presses {That is right} before the close. {That is not "
                "what happened} strikes it."
            )
        ),
    ),
    lambda league: league.rules.extra_games is not Credit.NOTHING,
)

REALM = Topic(
    "realm",
    pgettext_lazy("guide", "Your realm"),
    (
        Step(_("See how you stand: {My realm} shows where your Renown comes from.")),
        Step(
            _("Ask for another banner: In {My realm}, open {Raise a banner at the close} and choose its kind."),
            marching,
        ),
        Step(
            _(
                "Make or end an alliance: Under {Alliances}, press {Offer}, {Accept} or {End it}. Each takes effect "
                "at the next close."
            ),
            lambda league: league.rules.has_alliances,
        ),
        Step(
            _(
                "Build: Tap a place of yours on the map, and choose under {Build here at the close}. It is paid for "
                "at the close, and then advances by itself."
            ),
            lambda league: league.rules.has_challenges and league.rules.has_resources,
        ),
        Step(
            _("Give resources: Under {Gifts}, choose to whom and how many, and press {resources|Give}."),
            lambda league: league.rules.has_gifts,
        ),
        Step(
            _(
                "Make it your own: In {My realm}, {Choose your arms} has your colours and emblem. Before the start, "
                "they are under {More}, in {Your arms}."
            )
        ),
        Step(
            _(
                "Give names: In {My realm}, press {Name the cities and banners}. The map and the chronicle then use "
                "them."
            ),
            marching,
        ),
        Step(
            _(
                "Name your places: In {My realm}, press {Name the places}. The map and the chronicle then use those "
                "names."
            ),
            lambda league: league.rules.has_challenges,
        ),
        Step(_("Go by another name: In {My realm}, open {Change your name or faction}.")),
        Step(
            _(
                "Sit out a round: Press {Declare the absence} in {My realm} beforehand, so that it does not count as "
                "missed."
            )
        ),
    ),
)

LISTS = Topic(
    "lists",
    pgettext_lazy("guide", "Army lists"),
    (
        Step(
            _(
                "Write a list: Under {Armies}, press {Write or import the list}. Name each character and unit, and "
                "press {Save the list}."
            )
        ),
        Step(
            _(
                "Import one: In the editor, open {Import a list}, choose its file or paste it, and press {Read the "
                "list}. Check it before you save."
            )
        ),
        Step(
            _(
                "Recall a veteran: Whoever leaves a list waits {In reserve}. In the editor, open {Bring back from "
                "reserve}."
            )
        ),
        Step(
            _(
                "Field more on the day: When a battle gives you more points, its page has {List for this battle}. "
                "Your usual list stays as it is."
            )
        ),
    ),
    lambda league: league.rules.has_lists,
)

HEROES = Topic(
    "heroes",
    pgettext_lazy("guide", "Heroes and their wounds"),
    (
        Step(
            _(
                "Record what they did: In the report, open {Feats and wounds}. Choose who earned the feat, and tick "
                "their {Achievements}."
            )
        ),
        Step(
            _("Roll for a wound: Under {Did any character fall?}, give the roll of your own die, or let the site roll.")
        ),
        Step(
            _(
                "Pay to roll again: On the battle's page, open the re-roll under that wound and press {Pay and "
                "re-roll}. The second roll stands."
            ),
            lambda league: league.rules.has_resources,
        ),
        Step(
            _(
                "Roll again: On the battle's page, open the re-roll under that wound and press {a wound|Roll again}. "
                "The second roll stands."
            ),
            lambda league: not league.rules.has_resources,
        ),
        Step(
            _(
                "Choose rewards: {Home} tells you when a choice is waiting. The hero's page then offers {Pick the "
                "active reward}, {Pick a permanent reward} or {Spend feats on an achievement}."
            )
        ),
        Step(
            _(
                "See what they bring to the table: Under {Armies}, tap a name and read {In the next battle}. The "
                "{Battle sheet} has it for the whole army."
            )
        ),
    ),
    lambda league: league.rules.has_heroes,
)

FORGE = Topic(
    "forge",
    pgettext_lazy("guide", "The Forge"),
    (
        Step(
            _(
                "Forge an item: Under {Armies}, press {Forge an item}. Enter the two that go into it and its name, "
                "choose its {Grade} and bearer, and press {Forge it}. You need a list with a character first."
            )
        ),
        Step(
            _(
                "Win or lose one: In the report, enter the duel under {Challenges and captured items}. The victor "
                "takes what the loser bore."
            )
        ),
    ),
    lambda league: league.rules.has_forge,
)

QUESTS = Topic(
    "quests",
    pgettext_lazy("guide", "Quests"),
    (
        Step(_("Find your quest: It is under {Armies}, below your lists."), lambda league: league.rules.has_lists),
        Step(_("Choose one: Follow the task on {Home}, open {Choose your quest} and tap one.")),
        Step(
            _(
                "Score a point: If you did its deed in a game, tick it in your side of the report. Once it is "
                "complete it pays at the close, and you can {Choose the next quest}."
            )
        ),
        Step(_("Change it: Open {Change quest}. It says when the change takes effect, and whether you lose points.")),
    ),
    lambda league: league.rules.has_quests,
)

TEAM = Topic(
    "team",
    pgettext_lazy("guide", "Your team"),
    (
        Step(
            _(
                "Join one: Choose as you sign up, or press {Choose this team} under {Teams} before the start. In "
                "some leagues the director makes the teams."
            ),
            getting_ready,
        ),
        Step(
            _(
                "See how it is doing: {Teams} has the table and each team's page. Tap a team's name on the map to "
                "see its land alone."
            )
        ),
        Step(
            _(
                "Share your orders: Press {Show my orders to my team}, in the map's sheet or on your team's page. It "
                "lasts until you press {Stop sharing}."
            ),
            marching,
        ),
        Step(
            _(
                "Share your plans: Press {Show my plans to my team} on your team's page. It lasts until you press "
                "{Stop sharing}."
            ),
            lambda league: league.rules.has_plans,
        ),
    ),
    lambda league: league.has_teams,
)

HISTORY = Topic(
    "history",
    pgettext_lazy("guide", "Following the league"),
    (
        Step(_("Read what happened: {History} has each round's chronicle, its battles and its {Public log}.")),
        Step(
            _(
                "See who leads: In {Standings}, open a row to see where its Renown comes from. {Download the "
                "standings} is at the foot."
            )
        ),
        Step(
            _(
                "Look back: {Season replay} plays the map round by round. In {Renown chart}, tick whom to compare "
                "and press {Redraw}."
            )
        ),
        Step(
            _(
                "Send it to your group: {Share} has the round's summary for WhatsApp, and the map as a picture or to "
                "print."
            )
        ),
    ),
)

END = Topic(
    "end",
    pgettext_lazy("guide", "The end of the season"),
    (
        Step(
            _(
                "See who qualifies: {Play-off}, linked from the standings, shows who would go through today. After "
                "the last close it has the bracket."
            ),
            lambda league: league.rules.has_playoff,
        ),
        Step(
            _(
                "Report a play-off game: From {Home}, answer {Who won?} It stands once you both name the same "
                "winner. {Sheet and story} opens the game's page."
            ),
            lambda league: league.rules.has_playoff,
        ),
        Step(
            _(
                "Come back next season: On {Home}, press {See the invitation} and then {Play this season}. Past "
                "seasons are under {Seasons and champions}."
            )
        ),
    ),
)

PHONE = Topic(
    "phone",
    pgettext_lazy("guide", "On your phone"),
    (
        Step(
            _(
                "Install it: Under {Your account}, go to {Install it on your phone}. On an iPhone, use Safari's "
                "share button, add the site to the home screen, and sign in again there."
            )
        ),
        Step(
            _(
                "Play with no signal: {Home}, the map, the rules and your battles still open. A report waits on the "
                "phone, so open the site again once you have a signal."
            )
        ),
        Step(
            _(
                "Rescue what you wrote: If a waiting report is refused, press {Put it back in the form}. If you left "
                "a form half done, it offers {Use the draft}."
            )
        ),
        Step(
            _(
                "If none of this appears: It needs the site's address to begin with https, as notices on your phone "
                "do. Ask whoever runs the site."
            )
        ),
    ),
)

NOTICES = Topic(
    "notices",
    pgettext_lazy("guide", "Notices and reminders"),
    (
        Step(
            _(
                "On your phone: Under {Your account}, press {Turn on notices} and tick those that you want. On an "
                "iPhone, install the site first."
            )
        ),
        Step(_("By mail or Discord: On the same page, choose under {Reminders} and press {Save my reminders}.")),
        Step(
            _(
                "In your calendar: Under {Your calendar}, press {Make my calendar address} and then {Subscribe}. If "
                "the address gets out, press {an address|Renew}."
            )
        ),
    ),
)

ACCOUNT = Topic(
    "account",
    pgettext_lazy("guide", "Your account"),
    (
        Step(
            _(
                "Get a new password: Under {Your account}, press {Change your password}. If you have lost it, ask "
                "the site's administrator for a link to set a new one."
            )
        ),
        Step(
            _(
                "Sign in with Discord: Where the site offers it, press {Continue with Discord}. If you already have "
                "an account, use {Link my Discord account} there first."
            )
        ),
        Step(_("Finish a form after your session ends: Sign in again within the hour, and press {Send it now}.")),
        Step(
            _(
                "Delete your data: Under {Your account}, {Delete your account} says what goes and what stays. It can "
                "also delete only your photos."
            )
        ),
    ),
)

PARTS = (
    Part(pgettext_lazy("guide", "Getting started"), (START, MAP)),
    Part(pgettext_lazy("guide", "Each round"), (ORDERS, CHALLENGES, CLAIMS, BATTLE, REPORT, EXTRA_GAMES)),
    Part(pgettext_lazy("guide", "Your general"), (REALM, LISTS, HEROES, FORGE, QUESTS, TEAM)),
    Part(pgettext_lazy("guide", "The season"), (HISTORY, END)),
    Part(pgettext_lazy("guide", "Your phone and account"), (PHONE, NOTICES, ACCOUNT)),
)
