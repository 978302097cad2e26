"""The rules in our own words, with the numbers of one ruleset."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from estandarte.campaign.citations import Rule
from estandarte.campaign.ruleset import ConstructionKind, Ruleset
from estandarte.i18n import _
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.heroes import rulebook as heroes


class Article(NamedTuple):
    rule: Rule
    title: str
    text: str
    table: heroes.Table | None = None


class Chapter(NamedTuple):
    slug: str
    title: str
    articles: list[Article]


def rulebook(rules: Ruleset) -> list[Chapter]:
    numbers = structs.asdict(rules) | {"round_days": rules.order_days + rules.battle_days}
    for kind, table in (*rules.banners.items(), *rules.constructions.items()):
        numbers |= {f"{kind}_{name}": value for name, value in structs.asdict(table).items()}
    tables = heroes.tables(rules)
    return [
        Chapter(
            slug, title, [Article(one.rule, one.title, one.text % numbers, tables.get(one.rule)) for one in articles]
        )
        for slug, title, articles in _chapters(rules)
    ]


def titles() -> dict[str, str]:
    """By rule. They are the same in every league."""
    return {article.rule: article.title for _slug, _title, articles in _chapters(Ruleset()) for article in articles}


def _chapters(rules: Ruleset) -> list[tuple[str, str, Iterator[Article]]]:
    return [
        ("calendar", _("The round"), _calendar()),
        ("map", _("The map and movement"), _map()),
        ("banners", _("Banners"), _banners()),
        ("charges", _("Charges"), _charges(rules)),
        ("battles", _("Battles"), _battles()),
        ("works", _("Constructions and income"), _works()),
        *((slug, title, (Article(*each) for each in articles)) for slug, title, articles in heroes.chapters()),
        ("fairness", _("Staying in the game"), _fairness(rules)),
        ("renown", _("Renown and the title"), _renown()),
    ]


def _calendar() -> Iterator[Article]:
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
    yield Article(
        Rule.AMENDMENTS,
        _("Changing the rules"),
        _(
            "The director may announce a change for a round that has not opened, and withdraw it until then. "
            "Rounds already played are not played again. A table keeps any row that a hero or an item has used."
        ),
    )
    yield Article(
        Rule.SECRECY,
        _("Secret orders"),
        _("Until the resolution, nobody but their author can read orders. That includes the director."),
    )
    yield Article(
        Rule.ONE_ORDER,
        _("One order a banner"),
        _("In each round a banner does one thing: it moves, charges, supports, builds, razes or holds."),
    )
    yield Article(
        Rule.SILENCE,
        _("No order"),
        _("A banner with no order, or a refused one, stays where it is. Its general is still paid."),
    )
    yield Article(
        Rule.CLOSE,
        _("The close"),
        _(
            "The steps come in this order: conquests, retreats, works, relocation of the landless, income, "
            "banners, inactivity, alliances and Renown. If two winners' routes would take one square, it goes to the "
            "battle made first. No route takes the target of another battle."
        ),
    )


def _map() -> Iterator[Article]:
    yield Article(
        Rule.TERRAIN,
        _("Terrain"),
        _("Plains and hills are easy going. Forests, mountains and water are difficult."),
    )
    yield Article(
        Rule.WATER,
        _("Water"),
        _("A banner goes from land into water only from a finished dock of its own general's."),
    )
    yield Article(Rule.ADJACENCY, _("Steps"), _("A step goes to any of the eight squares around."))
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
        _("Only a fortress's owner may enter the squares around it. Allies are kept out too."),
    )
    yield Article(
        Rule.ROUTES,
        _("Routes"),
        _(
            "Routes are checked on the map as it stood when the round opened. One may not repeat a square, or enter "
            "one with any banner or with a rival's garrison. A zone reaches %(zone_radius)s square(s) from its "
            "fortress; a banner caught inside may leave, and a general's own zone is always open to them."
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


def _banners() -> Iterator[Article]:
    yield Article(
        Rule.START,
        _("The start"),
        _(
            "Seats are drawn by lot. Each general begins with a home city, the main banner in it, "
            "and %(starting_resources)s resources."
        ),
    )
    yield Article(
        Rule.BANNER_KINDS,
        _("Kinds of banner"),
        _(
            "The main banner fields %(main_points)s points and has the commander. A secondary fields "
            "%(secondary_points)s, with no conditions. A scout banner fields %(scout_points)s, with one part in "
            "%(scout_fast_one_in)s of fast or scouting troops, and no war machines. An artillery train fields "
            "%(artillery_points)s, with at least %(artillery_machines)s war machines."
        ),
    )
    yield Article(
        Rule.BANNER_LIMIT,
        _("More banners"),
        _("Besides the main, a general may keep one banner for every %(squares_per_banner)s squares held."),
    )
    yield Article(
        Rule.CITY_WEIGHT,
        _("Cities count for more"),
        _("Towards that limit a city is worth %(city_counts_as)s squares. For Renown it is one square."),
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
        _(
            "A general under the limit may ask for one banner at each close. It appears as if it had retreated from "
            "the main's square. It is free, but replacing a dissolved banner costs %(replacement_cost)s resources."
        ),
    )


def _charges(rules: Ruleset) -> Iterator[Article]:
    yield Article(
        Rule.CHARGES,
        _("Charging"),
        _(
            "A general may charge once a round, along a route that ends on a rival's banner or garrison. "
            "The last square may lie in a zone, and a charge on a fortress may cross its zone. "
            "Against a garrison the battle is an assault, and otherwise a field battle."
        ),
    )
    yield Article(
        Rule.CHARGE_PRIORITY,
        _("Which charge goes first"),
        _(
            "First the banner that has waited longest for a battle, then mutual charges, then the cheapest route, "
            "then initiative. A charge is turned away if its target is already in a battle, or if that general "
            "already defends one. It then marches along its route and stops short of the target."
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


def _battles() -> Iterator[Article]:
    yield Article(
        Rule.ARMIES,
        _("Points"),
        _(
            "A side fields its banner's points or its garrison's. Both together field the larger, plus "
            "%(garrison_bonus)s. A support adds %(support_points)s. "
            "A volunteer plays for an inactive general or a neutral force."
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
        _(
            "A flight must be declared within %(flight_hours)s hours of the resolution, and only from a field battle "
            "that was not a mutual charge. The game is a pitched battle unless both generals agree on another scenario."
        ),
    )
    yield Article(
        Rule.REPORTS,
        _("Reporting"),
        _(
            "One general reports the result, and the other confirms or disputes it. At the close an unanswered report "
            "stands, and a battle with no report counts as not played. A dispute holds the close until it is ruled on, "
            "by a co-director if the game is the director's own and the league has one."
        ),
    )
    yield Article(
        Rule.VICTORY,
        _("Winning"),
        _(
            "A winner who charged takes the route and the loser's square, and moves there. "
            "The loser falls back on their nearest city or fortress."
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
            "Banners retreat in initiative order, supports too. If the nearest city or fortress has a banner in it, or "
            "there is none, a banner goes to the free square nearest it or the old home: own squares first, "
            "then the lowest number. Retreating conquers nothing."
        ),
    )


def _works() -> Iterator[Article]:
    yield Article(
        Rule.PASS,
        terms.capitalised(terms.construction(ConstructionKind.PASS)),
        _(
            "Cost: %(pass_cost)s. Rounds of work: %(pass_rounds)s. Garrison: %(pass_garrison)s points. "
            "Its owner enters it for %(own_pass_cost)s movement."
        ),
    )
    yield Article(
        Rule.FORTRESS,
        terms.capitalised(terms.construction(ConstructionKind.FORTRESS)),
        _(
            "Cost: %(fortress_cost)s. Rounds of work: %(fortress_rounds)s. Garrison: %(fortress_garrison)s points. "
            "Defences: %(fortress_defences)s. It has a zone of control."
        ),
    )
    yield Article(
        Rule.CITY,
        terms.capitalised(terms.construction(ConstructionKind.CITY)),
        _(
            "Cost: %(city_cost)s. Rounds of work: %(city_rounds)s. Garrison: %(city_garrison)s points. "
            "Defences: %(city_defences)s."
        ),
    )
    yield Article(
        Rule.DOCK,
        terms.capitalised(terms.construction(ConstructionKind.DOCK)),
        _(
            "Cost: %(dock_cost)s. Rounds of work: %(dock_rounds)s. A banner afloat may stay, sail on or land anywhere. "
            "Water is never owned."
        ),
    )
    yield Article(
        Rule.SITES,
        _("Building"),
        _(
            "A banner builds on its own square, if that is its general's and is empty: a pass on a mountain, a dock "
            "beside water. The cost is paid at the start, and each round with a build order adds a round of work. "
            "An unfinished site does nothing, and is destroyed if its square changes hands."
        ),
    )
    yield Article(Rule.CAPTURE, _("Capture"), _("A construction goes to whoever takes its square."))
    yield Article(
        Rule.RAZING,
        _("Razing"),
        _("A banner may spend its round pulling down a captured construction. Its general is paid what it cost."),
    )
    yield Article(
        Rule.INCOME,
        _("Income"),
        _(
            "Each close pays %(city_income)s for a city, %(fortress_income)s for a fortress and %(pass_income)s for a "
            "pass. It adds %(playing_income)s for playing, %(victory_income)s for winning, and %(commander_income)s if "
            "the commander fought and survived."
        ),
    )
    yield Article(
        Rule.MINIMUM_INCOME,
        _("Least and most income"),
        _(
            "Income from constructions is never under %(minimum_income)s. "
            "Playing, winning and surviving each pay once a round, however many battles there were. "
            "Only active generals count towards the average for aid, and only they receive it."
        ),
    )


def _fairness(rules: Ruleset) -> Iterator[Article]:
    yield Article(
        Rule.GAME_FOR_ALL,
        _("A game for everyone"),
        _(
            "Generals left with no battle are paired with each other, and an odd one out raids a neutral force. "
            "A raid pays, counts for heroes and quests, and costs no land."
        ),
    )
    yield Article(
        Rule.PAIRINGS,
        _("How pairings are made"),
        _(
            "Pairings avoid opponents met in the last %(recent_rounds)s rounds first, and large gaps in Renown second. "
            "The raid goes round in turn. Both are at %(pairing_points)s points, pay and score like any battle, and "
            "never change the map. The director may redo them, and pair again a general whose opponent "
            "fled or forfeited."
        ),
    )
    yield Article(
        Rule.AID,
        _("Aid for small realms"),
        _(
            "A general with under %(aid_percent)s per cent of the average number of squares "
            "gets %(aid_income)s more resources at the close."
        ),
    )
    yield Article(
        Rule.INACTIVITY,
        _("Inactivity"),
        _(
            "After %(missed_rounds)s rounds without playing, a general is inactive: the banners hold, and "
            "constructions pay %(inactive_income_percent)s per cent. "
            "The director can reactivate the faction or hand it over."
        ),
    )
    absences = _(
        "A round with neither a played game nor a victory is missed, and only rounds missed in a row count. "
        "A general may declare up to %(absences)s absences a season, and is then not paired and misses nothing."
    )
    land = _("An inactive faction's land can still be conquered.")
    if rules.inactive_land_immune:
        land = _("An inactive faction's land cannot be conquered.")
    yield Article(Rule.ABSENCE, _("Missed rounds and absences"), f"{absences} {land}")
    yield Article(
        Rule.FLOOR,
        _("Nobody is knocked out"),
        _("A general with no land keeps the main banner, which regroups by the old home city, and is still paid."),
    )
    yield Article(
        Rule.LATECOMERS,
        _("Joining late"),
        _(
            "The director gives a latecomer a home city on neutral land, a main banner and a treasury. They go last in "
            "that round's initiative, and do not miss the round if its games were already made."
        ),
    )
    yield Article(
        Rule.CORRECTIONS,
        _("Corrections and adjustments"),
        _(
            "The director can correct a result and redo the close until the next orders are resolved, and can adjust "
            "the map, a treasury or a hero at any time. Each needs a reason and goes in the public log."
        ),
    )


def _renown() -> Iterator[Article]:
    yield Article(
        Rule.RENOWN,
        _("Renown"),
        _(
            "Renown is public. It comes from squares, victories, permanent rewards, constructions and milestones, "
            "and from up to %(narrative_points)s narrative points a round, which the director gives."
        ),
    )
    yield Article(
        Rule.SCORING,
        _("What each thing scores"),
        _(
            "A square scores %(square_renown)s, a victory %(victory_renown)s, a pass %(pass_renown)s, a fortress "
            "%(fortress_renown)s and a city %(city_renown)s. One victory counts in a round. A flight or forfeit counts "
            "only the first time that one opponent gives it to one general."
        ),
    )
    yield Article(
        Rule.MILESTONES,
        _("Milestones"),
        _(
            "Each scores %(milestone_renown)s, once for a general: finishing a city, taking a garrisoned square, "
            "completing a quest and forging an item."
        ),
    )
    yield Article(
        Rule.NARRATIVE,
        _("Objective Renown"),
        _("Narrative points show in the standings, but never count towards a place in the play-off."),
    )
    yield Article(
        Rule.TIE_BREAKS,
        _("Tie-breaks"),
        _("In order: enemy main banners defeated, squares, permanent rewards, and forged items held."),
    )
    yield Article(
        Rule.PLAYOFF,
        _("The play-off"),
        _(
            "After the last round the best four play two semi-finals and a final, at %(playoff_points)s points. "
            "The league goes to the winner of the final."
        ),
    )
    yield Article(
        Rule.BRACKET,
        _("The bracket"),
        _(
            "First plays fourth, and second plays third. With under four generals, the best two play the final. "
            "The next in line replaces an absentee. The director settles a tie on which a place hangs."
        )
        + " "
        + _(
            "In the final, the beaten semi-finalists are first in line, starting with the absentee's own opponent. "
            "With nobody to step in, the game is a walkover."
        ),
    )
