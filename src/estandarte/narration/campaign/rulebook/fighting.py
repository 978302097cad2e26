"""The chapters on charges and battles."""

from collections.abc import Iterator

from estandarte.campaign.citations import Rule
from estandarte.campaign.ruleset import Ruleset
from estandarte.i18n import _
from estandarte.narration.campaign.rulebook.article import Article
from estandarte.narration.campaign.terms import sentences


def charges(rules: Ruleset) -> Iterator[Article]:
    charging = {0: _("Every banner may charge."), 1: _("A general may charge once a round.")}
    turned_away = {
        0: _("A charge is turned away if its target is already in a battle."),
        1: _("A charge is turned away if its target is already in a battle, or if that general already defends one."),
    }
    yield Article(
        Rule.CHARGES,
        _("Charging"),
        sentences(
            charging.get(rules.charges_per_general) or _("A general may charge %(charges_per_general)s times a round."),
            _("A charge follows a route that ends on a rival's banner or garrison."),
            rules.has_zones
            and _("The last square may lie in a zone, and an attack on the centre of a zone may cross it."),
            _("Against a garrison the battle is an assault, and otherwise a field battle."),
        ),
    )
    yield Article(
        Rule.CHARGE_PRIORITY,
        _("Which charge goes first"),
        sentences(
            _(
                "First the banner that has waited longest for a battle, then mutual charges, then the cheapest route, "
                "then initiative."
            ),
            turned_away.get(rules.defences_per_general)
            or _(
                "A charge is turned away if its target is already in a battle, or if that general already defends "
                "%(defences_per_general)s."
            ),
            _("It then marches along its route and stops short of the target."),
        ),
    )
    yield Article(
        Rule.PINNING,
        _("Pinning"),
        _(
            "A charged banner loses its own order, at no cost. Two banners that charge each other away from "
            "garrisons fight one battle, and either can win ground. Banners in a battle stay put until the close."
        ),
    )
    yield Article(
        Rule.SUPPORT,
        _("Support"),
        _("A second banner of the same general may join a charge on the same square, as its support."),
    )
    truce = _("A general's home city cannot be charged until round %(home_truce)s has closed.")
    home = _("In this league a home city always defends as if the main banner were in it.")
    yield Article(
        Rule.TRUCE,
        _("Home cities"),
        " ".join(
            [truce if rules.home_truce else _("This league has no truce for home cities.")]
            + [home] * rules.home_defends_as_main
        ),
    )


def battles(rules: Ruleset) -> Iterator[Article]:
    yield Article(
        Rule.ARMIES,
        _("Points"),
        sentences(
            _(
                "A side fields its banner's points or its garrison's. Both together field the larger, plus "
                "%(garrison_bonus)s. A support adds %(support_points)s."
            ),
            _("A volunteer plays for an inactive general or a neutral force.")
            if rules.has_pairings
            else _("A volunteer plays for an inactive general."),
        ),
    )
    yield Article(
        Rule.REINFORCEMENT,
        _("Reinforcements"),
        _(
            "A friendly banner that is in no battle and stands next to a fighting banner or garrison may lend it "
            "%(reinforcement_points)s points. A side takes help from one banner only."
        ),
    )
    yield Article(
        Rule.FLIGHT,
        _("Stand or flee"),
        _(
            "A charged defender may flee instead of fighting, which gives the attacker the victory and the ground. "
            "The banner dissolves, unless it is the main, which retreats."
        ),
    )
    yield Article(
        Rule.SCENARIO,
        _("Before the game"),
        sentences(
            _(
                "A flight must be declared within %(flight_hours)s hours of the resolution, and never from a mutual "
                "charge. A banner may flee from its own garrison, which falls with the square, but a garrison alone "
                "cannot flee."
            )
            if rules.flight_from_assault
            else _(
                "A flight must be declared within %(flight_hours)s hours of the resolution, and only from a field "
                "battle that was not a mutual charge."
            ),
            _("The game is a pitched battle unless both generals agree on another scenario."),
        ),
    )
    yield Article(
        Rule.REPORTS,
        _("Reporting"),
        _(
            "One general reports the result, and the other confirms or disputes it. At the close an unanswered report "
            "stands, and a battle with no report counts as not played. A dispute holds the close until it is ruled on, "
            "by a co-director if the game is the director's own and the league has one."
        )
        + " "
        + sentences(
            _("The author may amend a disputed report, which stays disputed until the opponent confirms it."),
            not rules.has_challenges and _("The attacker's report does not end the time to flee."),
            _("Once a result is final, only the director adds a surviving commander, or reopens the battle.")
            if rules.has_resources
            else _("Once a result is final, only the director reopens the battle."),
        ),
    )
    yield Article(
        Rule.VICTORY,
        _("Winning"),
        _(
            "A winner who charged takes the route and the loser's square, and moves there. "
            "The loser falls back on their nearest refuge: %(refuges)s."
        ),
    )
    yield Article(Rule.DRAW, _("Draws"), _("After a draw nothing moves, and both generals have played."))
    yield Article(
        Rule.NOT_PLAYED,
        _("Battles not played"),
        _(
            "A general who fails to turn up loses and retreats, but gives up only the disputed square. "
            "If both agree not to play, both retreat and no square changes hands."
        ),
    )
    yield Article(
        Rule.RETREATS,
        _("Where a retreat ends"),
        _(
            "Banners retreat in initiative order, supports too. If the nearest refuge has a banner in it, or "
            "there is none, a banner goes to the free square nearest it or the old home: own squares first, "
            "then the lowest number. Retreating conquers nothing."
        ),
    )
