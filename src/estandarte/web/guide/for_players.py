"""The players' guide. It says where to press, and leaves figures and rulings to the rules page."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from estandarte.web.guide.topics import Step, Topic, marching

TOPICS = (
    Topic(
        "start",
        pgettext_lazy("guide", "Finding your way"),
        (
            Step(
                _(
                    "Open the director's invitation and press {Take a place}. If the league is full, you can join the "
                    "waiting list."
                )
            ),
            Step(
                _("{Home} says what you have to do, and by when. Its red number counts what is still waiting for you.")
            ),
            Step(
                _(
                    "{More} has every page that is not in the bar. There, {History} tells what happened in each round, "
                    "and {Rules} begins with the whole game on one screen."
                )
            ),
        ),
    ),
    Topic(
        "map",
        pgettext_lazy("guide", "Reading the map"),
        (
            Step(
                _(
                    "On the map, drag to move and pinch to zoom. From afar you see who holds what, and your realm has "
                    "a gold border. Closer in you see terrain, names and numbers."
                )
            ),
            Step(
                _(
                    "Tap a place to see what is there, and {Show only this realm} to pick out its holder's land. "
                    "{Find} takes a number or part of a name."
                )
            ),
            Step(
                _(
                    "The layers under the map are {Political view}, which keeps one view at any zoom. {of a map|Key} "
                    "explains every sign."
                )
            ),
        ),
    ),
    Topic(
        "orders",
        pgettext_lazy("guide", "Giving orders"),
        (
            Step(
                _(
                    "On {Home}, press {Give orders}, or tap a banner of yours on the {Map}. A green outline marks "
                    "where it can go, and a ring whom it can charge."
                )
            ),
            Step(
                _(
                    "Tap where you want to go, and the site draws the route. Tap further on to lengthen it, or on the "
                    "route to cut it back."
                )
            ),
            Step(
                _(
                    "Press the button that names the order, at the foot of the map. Before a charge, it says who "
                    "defends and what a win would take. To do something without moving, press {Stay here…}"
                )
            ),
            Step(
                _(
                    "A saved order is sent, and secret even from the director. Until the deadline, tap the banner to "
                    "change it or {an order|Cancel} it."
                )
            ),
            Step(_("Pull the sheet up for all your orders and their receipts, and for {Choose without the map}.")),
        ),
        marching,
    ),
    Topic(
        "challenges",
        pgettext_lazy("guide", "Finding a game"),
        (
            Step(
                _(
                    "To play for a place, tap it on the map, where those within your reach are marked, and press "
                    "{verb|Challenge}."
                )
            ),
            Step(
                _(
                    "Under {rules|Challenges} you can also {Challenge a general} with nothing at stake, or "
                    "{Offer a game to anyone}: the first to take it is your opponent."
                )
            ),
            Step(
                _(
                    "Answer a challenge with {a challenge|Accept} or {a challenge|Decline}. Once accepted and checked "
                    "it is a battle, with its own page."
                )
            ),
            Step(
                _(
                    "For a game from club night, press {Report a game already played}. It counts once your opponent "
                    "confirms it."
                )
            ),
        ),
        lambda rules: rules.has_challenges,
    ),
    Topic(
        "claims",
        pgettext_lazy("guide", "Claiming land"),
        (
            Step(
                _(
                    "Under {Claim land}, tap places on the map, the most wanted first. Each tap is saved, and a second "
                    "tap takes the place off your list."
                )
            ),
            Step(
                _(
                    "{Review} shows the whole list, with each cost and whatever would stop it. Move a place up with "
                    "its arrow."
                )
            ),
            Step(
                _(
                    "List a few more than you can pay for: a rival may get there first, and points left over are lost. "
                    "The list is secret, and you can change it until the close."
                )
            ),
        ),
        lambda rules: rules.has_claims,
    ),
    Topic(
        "battle",
        pgettext_lazy("guide", "Before a game"),
        (
            Step(
                _(
                    "Open your battle from {Home}. Its page has both sides and their points. The {Battle sheet} is for "
                    "taking to the table."
                )
            ),
            Step(
                _(
                    "If you are charged and may flee, choose {Stand and fight} or {from a charge|Flee}. Saying nothing "
                    "is standing."
                ),
                marching,
            ),
            Step(
                _(
                    "Under {When and where}, one of you proposes a date and the other presses {Accept the date}. "
                    "{Contacts} says how to reach each other."
                )
            ),
            Step(_("If you cannot play before the close, press {Ask to postpone it}. Your opponent must agree.")),
        ),
    ),
    Topic(
        "report",
        pgettext_lazy("guide", "Reporting a result"),
        (
            Step(
                _(
                    "On {Home}, press {a result|Report}, tap the result and press {Send the report}. One of you is "
                    "enough."
                )
            ),
            Step(
                _(
                    "The other presses {Confirm the result}, or {That is not what happened} to dispute it. A report "
                    "that nobody answers stands at the close."
                )
            ),
            Step(
                _("Then each of you says how your heroes fared, at once or any time before the close."),
                lambda rules: rules.has_heroes,
            ),
            Step(_("{Story and photos} can wait, even until after the close. They appear in the round's chronicle.")),
        ),
    ),
    Topic(
        "realm",
        pgettext_lazy("guide", "Your realm"),
        (
            Step(_("{My realm} shows where your Renown comes from. {Your arms} changes your shield.")),
            Step(_("To ask for another banner there, press {Raise a banner at the close}."), marching),
            Step(
                _("Under {Alliances}, offer one, accept one or end one. Each takes effect at the next close."),
                lambda rules: rules.has_alliances,
            ),
            Step(
                _(
                    "To build, tap a place of yours on the map and choose what. It is paid for at the close, and then "
                    "advances by itself."
                ),
                lambda rules: rules.has_challenges and rules.has_resources,
            ),
            Step(
                _("Under {Armies}, {Write or import the list} takes your list, typed or from a file."),
                lambda rules: rules.has_lists,
            ),
            Step(
                _(
                    "If you cannot play a round, press {Declare the absence} in {My realm} beforehand, so that it does "
                    "not count as missed."
                )
            ),
        ),
    ),
    Topic(
        "phone",
        pgettext_lazy("guide", "On your phone"),
        (
            Step(
                _(
                    "Under {Your account}, choose {Install it on your phone}. On an iPhone, use Safari's share button, "
                    "add the site to the home screen, and sign in again there."
                )
            ),
            Step(
                _(
                    "On the same page, {Turn on notices} tells you of deadlines and of results to confirm. {Reminders} "
                    "and {Your calendar} are there too."
                )
            ),
            Step(
                _(
                    "With no signal, {Home}, the map, the rules and your battles still open, and a report waits on the "
                    "phone until it can be sent. This, installing and notices need the site's address to begin with "
                    "https."
                )
            ),
            Step(_("{Share} has the round's summary for your WhatsApp group, and the map as a picture.")),
            Step(_("If you lose your password, ask the site's administrator for a link to set a new one.")),
        ),
    ),
)
