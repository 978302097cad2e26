"""The chapters on constructions and staying in the game."""

from collections.abc import Iterator

from estandarte.campaign.checking import RULE_OF_CONSTRUCTION
from estandarte.campaign.citations import Rule
from estandarte.campaign.ruleset import Ruleset
from estandarte.i18n import _
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.extra_games import extra_game_rules
from estandarte.narration.campaign.purchases import purchase_rules
from estandarte.narration.campaign.rulebook.article import Article
from estandarte.narration.campaign.terms import sentences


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
    yield from (Article(*each) for each in purchase_rules())


def fairness(rules: Ruleset) -> Iterator[Article]:
    yield Article(
        Rule.GAME_FOR_ALL,
        _("A game for everyone"),
        _(
            "Generals left with no battle are paired with each other, and an odd one out raids a neutral force. "
            "A raid counts like any other game, and costs no land."
        ),
    )
    yield Article(
        Rule.PAIRINGS,
        _("How pairings are made"),
        _(
            "Pairings avoid opponents met in the last %(recent_rounds)s rounds first, and large gaps in Renown second. "
            "The raid goes round in turn. Both are at %(pairing_points)s points, count like any battle, and "
            "never change the map. The director may redo them, and pair again a general whose opponent "
            "fled or forfeited."
        )
        + (
            ""
            if rules.pair_allies or not rules.has_alliances
            else " " + _("Keeping allies apart comes before both opponents and Renown.")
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
        sentences(
            _("After %(missed_rounds)s rounds without playing, a general is inactive."),
            not rules.has_challenges and _("The banners hold."),
            rules.has_resources and _("Constructions pay %(inactive_income_percent)s per cent."),
            _("The director can reactivate the faction or hand it over."),
        ),
    )
    absences = sentences(
        _("A round with neither a played game nor a victory is missed, and only rounds missed in a row count."),
        _("A general may declare up to %(absences)s absences a season, and is then not paired and misses nothing.")
        if rules.has_pairings
        else _("A general may declare up to %(absences)s absences a season, and then misses nothing."),
        absence_exceptions(rules),
    )
    yield Article(Rule.ABSENCE, _("Missed rounds and absences"), absences)
    yield Article(
        Rule.FLOOR,
        _("Nobody is knocked out"),
        sentences(
            _("A general with no land keeps the main banner, which regroups by the old home city."),
            rules.has_resources and _("Its general is still paid."),
        ),
    )
    yield from (Article(*each) for each in extra_game_rules(rules))
    yield Article(
        Rule.LATECOMERS,
        _("Joining late"),
        sentences(
            _("The director gives a latecomer a home city on neutral land, and a main banner."),
            latecomers_treasury(rules),
            _("They go last in that round's initiative, and do not miss the round if its games were already made."),
        ),
    )
    yield Article(
        Rule.SEASONS,
        _("From one season to the next"),
        sentences(
            _("Each season starts level: nothing from an earlier one scores Renown or breaks a tie."),
            rules.has_lists and _("The director may let returning generals keep their armies."),
            rules.has_heroes
            and _(
                "A veteran keeps a permanent reward, and permanent wounds unless the director heals them. "
                "Feats, other achievements and other wounds end with the season."
            ),
            rules.has_forge and _("Forged items stay with their bearers if the director allows."),
        ),
    )
    yield Article(
        Rule.CORRECTIONS,
        _("Corrections and adjustments"),
        _(
            "The director can correct a result and redo the close until the next orders are resolved, and can adjust "
            "the map or any record at any time. Each needs a reason and goes in the public log."
        ),
    )
    yield Article(
        Rule.LATE_RESULTS,
        _("Late results"),
        sentences(
            _(
                "The director can put right a result of any closed round. The record, the victories and the rounds "
                "missed follow it. Nothing played since is played again: the director sees what that close would "
                "have changed on the map, and chooses which of it happens now."
            ),
            rules.has_resources
            and _(
                "What the result would have paid is paid or taken back now, but not what land would have yielded. "
                "A general who has spent it owes it from their next income."
            ),
            rules.has_heroes and _("Heroes gain or lose what the game gave them."),
            rules.has_forge and _("An item stays where it is if it has changed hands since."),
            rules.has_quests and _("A quest point counts only if that quest is still under way."),
        ),
    )


def absence_exceptions(rules: Ruleset) -> str:
    return sentences(
        not rules.has_pairings and _("A round in which a general has no game is not missed."),
        _("An inactive faction's land cannot be conquered.")
        if rules.inactive_land_immune
        else _("An inactive faction's land can still be conquered."),
    )


def latecomers_treasury(rules: Ruleset) -> str:
    return _("The director also sets their treasury.") if rules.has_resources else ""
