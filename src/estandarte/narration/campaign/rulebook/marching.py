"""The chapters on the calendar, the map and banners."""

from collections.abc import Iterator

from estandarte.campaign.board import Shape
from estandarte.campaign.citations import Rule
from estandarte.campaign.ruleset import Ruleset
from estandarte.i18n import _, pgettext
from estandarte.narration.campaign.postponements import postponement_rule
from estandarte.narration.campaign.rescheduling import calendar_rule
from estandarte.narration.campaign.round_events import event_rule
from estandarte.narration.campaign.rulebook.article import Article
from estandarte.narration.campaign.terms import listed, sentences


def calendar(rules: Ruleset) -> Iterator[Article]:
    yield Article(Rule.SEASON, _("The season"), _("There are %(rounds)s rounds, each of %(round_days)s days."))
    yield Article(
        Rule.ROUND,
        _("Orders, then battles"),
        _(
            "Generals have %(order_days)s days to give orders, which are then resolved all together. "
            "The battles are played in the %(battle_days)s days that follow, and then the round closes."
        ),
    )
    yield Article(
        Rule.EXTENSION,
        _("Extensions"),
        _("The director may lengthen a round by up to %(extension_days)s days in all."),
    )
    yield Article(
        Rule.DEADLINES,
        _("Deadlines"),
        _(
            "Deadlines fall at %(deadline_hour)s:00, league time. An extension lengthens the phase in progress and "
            "moves what follows. The director may resolve or close early, and later dates stay as they were. "
            "After a server outage or a held close, the next phase gets its full length. "
            "Every such change, and any club break, is logged as a departure from the calendar."
        ),
    )
    yield Article(*calendar_rule())
    yield Article(*postponement_rule(rules))
    yield Article(
        Rule.AMENDMENTS,
        _("Changing the rules"),
        sentences(
            _(
                "The director may announce a change for a round that has not opened, and withdraw it until then. "
                "Rounds already played are not played again."
            ),
            rules.has_lists and _("A table keeps any row that has been used."),
        ),
    )
    yield Article(*event_rule(rules))
    yield Article(
        Rule.SECRECY,
        _("Secret orders"),
        _("Until the resolution, nobody but their author can read orders. That includes the director."),
    )
    yield Article(
        Rule.ONE_ORDER,
        _("One order a banner"),
        _("In each round a banner does one thing: it moves, charges, supports, builds, razes or holds.")
        if rules.has_resources
        else _("In each round a banner does one thing: it moves, charges, supports or holds."),
    )
    yield Article(
        Rule.SILENCE,
        _("No order"),
        sentences(
            _("A banner with no order, or a refused one, stays where it is."),
            rules.has_resources and _("Its general is still paid."),
        ),
    )
    yield Article(
        Rule.CLOSE,
        _("The close"),
        sentences(
            _("The steps come in this order: %(steps)s.") % {"steps": steps_of_the_close(rules)},
            _(
                "If two winners' routes would take one square, it goes to the battle made first. No route takes the "
                "target of another battle."
            ),
        ),
    )


def steps_of_the_close(rules: Ruleset) -> str:
    marching = not rules.has_challenges
    steps = {
        pgettext("step of the close", "conquests"): True,
        pgettext("step of the close", "retreats"): marching,
        pgettext("step of the close", "works"): rules.has_resources,
        pgettext("step of the close", "relocation of the landless"): marching,
        pgettext("step of the close", "income"): rules.has_resources,
        pgettext("step of the close", "banners"): marching,
        pgettext("step of the close", "inactivity"): True,
        pgettext("step of the close", "alliances"): rules.has_alliances,
        _("Renown"): True,
    }
    return listed(step for step, is_taken in steps.items() if is_taken)


def movement(rules: Ruleset, shape: Shape) -> Iterator[Article]:
    steps = {
        Shape.SQUARE: _("A step goes to any of the eight squares around."),
        Shape.REGIONS: _("A step goes to any region that shares a border."),
    }.get(shape, _("A step goes to any of the six hexagons around."))
    yield Article(
        Rule.TERRAIN,
        _("Terrain"),
        "%(goings)s",
    )
    yield Article(
        Rule.WATER,
        _("Water"),
        sentences(
            _(
                "A banner goes from land into water only from %(embarking)s of its own general's, "
                "once the works are over."
            )
            if rules.has_resources
            else _("A banner goes from land into water only from %(embarking)s of its own general's."),
            _("Afloat, it may stay, sail on or land anywhere. Water is never owned."),
        ),
    )
    yield Article(Rule.ADJACENCY, _("Steps"), steps)
    yield Article(
        Rule.BUDGET,
        _("Movement"),
        _(
            "A banner pays for each square that it enters. A main banner has %(main_budget)s movement, "
            "and pays %(easy_cost)s for an easy square and %(main_difficult_cost)s for a difficult one."
        ),
    )
    yield Article(
        Rule.CONQUEST,
        _("Conquest"),
        _("Every land square that a banner marches into becomes its general's, whoever held it."),
    )
    yield Article(
        Rule.ZONE,
        _("Zones of control"),
        sentences(
            _("The squares around %(zoned)s are closed to all but its owner."),
            rules.has_alliances and _("Allies are kept out too."),
        ),
    )
    yield Article(
        Rule.ROUTES,
        _("Routes"),
        sentences(
            _(
                "Routes are checked on the map as it stood when the round opened. One may not repeat a square, or "
                "enter one with any banner or with a rival's garrison."
            ),
            rules.has_zones
            and _(
                "A zone reaches to a distance of %(zone_radius)s from its centre; a banner caught inside may leave, "
                "and a general's own zone is always open to them."
            ),
        ),
    )
    yield Article(
        Rule.MARCHES,
        _("Marching at once"),
        _(
            "Charges go first. Then everyone marches at once, and a square goes to whoever spends least movement to "
            "reach it, or on a tie to whoever has the initiative. A banner halts before a square that another has "
            "entered this round, or that lies on the route of a charge that made a battle."
        ),
    )
    yield Article(
        Rule.MEETINGS,
        _("Meetings"),
        _(
            "A banner whose move is halted attacks a rival's banner that now stands on the square before it, unless "
            "either is already in a battle. Nobody flees from a meeting, and it counts towards no limit on charges or "
            "defences."
        ),
    )
    yield Article(
        Rule.INITIATIVE,
        _("Initiative"),
        _(
            "The general with least objective Renown has the initiative. Ties go by seat, starting one seat further "
            "on in each round. Of one general's banners, the oldest goes first. When an order was sent never counts."
        ),
    )
    yield Article(
        Rule.ALLIANCES,
        _("Alliances"),
        _(
            "An alliance is mutual and public, and begins or ends at a close. A general may have up to "
            "%(max_allies)s. Allies cannot charge each other, and can lend each other points."
        ),
    )


def opening_treasury(rules: Ruleset) -> str:
    return _("Resources at the start: %(starting_resources)s.") if rules.has_resources else ""


def banners(rules: Ruleset) -> Iterator[Article]:
    yield Article(
        Rule.START,
        _("The start"),
        sentences(
            _("Seats are drawn by lot. Each general begins with a home city, and the main banner in it."),
            opening_treasury(rules),
        ),
    )
    yield Article(
        Rule.BANNER_KINDS,
        _("Kinds of banner"),
        "%(banner_kinds)s",
    )
    yield Article(
        Rule.BANNER_LIMIT,
        _("More banners"),
        _("Besides the main, a general may keep one banner for every %(squares_per_banner)s squares held."),
    )
    yield Article(
        Rule.CITY_WEIGHT,
        _("Cities count for more"),
        _("Towards that limit %(weighty)s is worth %(city_counts_as)s squares. For Renown it is one square."),
    )
    yield Article(
        Rule.DISSOLUTION,
        _("Too many banners"),
        _(
            "At a close, banners over the limit are put at risk, newest first. One that is still over it at the next "
            "close dissolves. The main banner never does."
        ),
    )
    yield Article(
        Rule.REPLACEMENT,
        _("Raising and replacing"),
        sentences(
            _(
                "A general under the limit may ask for one banner at each close. It appears as if it had retreated "
                "from the main's square."
            ),
            rules.has_resources
            and _("It is free, but replacing a dissolved banner costs %(replacement_cost)s resources."),
        ),
    )
