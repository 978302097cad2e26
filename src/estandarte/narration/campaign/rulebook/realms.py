"""The chapters on constructions, staying in the game and Renown."""

from collections.abc import Iterator

from estandarte.campaign.checking import RULE_OF_CONSTRUCTION
from estandarte.campaign.citations import Rule
from estandarte.campaign.ruleset import Ruleset
from estandarte.i18n import _
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.rulebook.article import Article


def works(rules: Ruleset) -> Iterator[Article]:
    for kind, rule in RULE_OF_CONSTRUCTION.items():
        yield Article(rule, terms.capitalised(terms.construction(kind, rules)), f"%({kind}_article)s")
    yield Article(
        Rule.SITES,
        _("Building"),
        _(
            "A banner builds on its own square, if that is its general's and is empty, and if the ground suits. "
            "The cost is paid at the start, and each round with a build order adds a round of work. "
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
            "Each close pays %(incomes)s. "
            "It adds %(playing_income)s for playing, %(victory_income)s for winning, and %(commander_income)s if "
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


def fairness(rules: Ruleset) -> Iterator[Article]:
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
        )
        + ("" if rules.pair_allies else " " + _("Keeping allies apart comes before both opponents and Renown.")),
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


def renown() -> Iterator[Article]:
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
            "A square scores %(square_renown)s, and a victory %(victory_renown)s. Constructions score "
            "%(renowns)s. One victory counts in a round. A flight or forfeit counts "
            "only the first time that one opponent gives it to one general."
        ),
    )
    yield Article(
        Rule.MILESTONES,
        _("Milestones"),
        _(
            "Each scores %(milestone_renown)s, once for a general: finishing %(settlement)s, "
            "taking a garrisoned square, completing a quest and forging an item."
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
