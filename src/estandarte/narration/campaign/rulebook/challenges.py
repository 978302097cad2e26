"""The rules of a challenge league: its own articles, and its wording of those that speak of banners or orders."""

from collections.abc import Iterable, Iterator, Sequence

from estandarte.campaign.citations import Rule
from estandarte.campaign.kinds import ConstructionTrait
from estandarte.campaign.ruleset import Reach, Ruleset, Stakes
from estandarte.i18n import _, pgettext
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.heroes.rulebook import RulebookTable
from estandarte.narration.campaign.kind_labels import building_needs
from estandarte.narration.campaign.rulebook.article import Article
from estandarte.narration.campaign.rulebook.marching import opening_treasury, steps_of_the_close
from estandarte.narration.campaign.rulebook.realms import absence_exceptions, latecomers_treasury
from estandarte.narration.campaign.terms import sentences

_Chapter = tuple[str, str, Iterator[Article]]

# The chapters that it does not take whole from a marching league.
_CONTENTS: dict[str, Sequence[Rule]] = {
    "calendar": (
        Rule.SEASON,
        Rule.EXTENSION,
        Rule.DEADLINES,
        Rule.CALENDAR,
        Rule.POSTPONEMENT,
        Rule.AMENDMENTS,
        Rule.EVENTS,
        Rule.START,
        Rule.INITIATIVE,
        Rule.ALLIANCES,
        Rule.CLOSE,
    ),
    "map": (),
    "banners": (),
    "charges": (),
    "battles": (
        Rule.CHALLENGES,
        Rule.EARLY_CHALLENGES,
        Rule.DECLINING,
        Rule.STAKES,
        Rule.CLAIMS,
        Rule.SCENARIO,
        Rule.REPORTS,
        Rule.EXTRA_GAMES,
        Rule.VOLUNTEERS,
    ),
    "works": (
        Rule.NEW_SITES,
        Rule.SITES,
        Rule.CAPTURE,
        Rule.INCOME,
        Rule.MINIMUM_INCOME,
        Rule.EXTRA_POINTS,
        Rule.GIFTS,
    ),
    "fairness": (
        Rule.AID,
        Rule.INACTIVITY,
        Rule.ABSENCE,
        Rule.LATECOMERS,
        Rule.SEASONS,
        Rule.CORRECTIONS,
        Rule.LATE_RESULTS,
    ),
}


def adapted(chapters: Iterable[_Chapter], rules: Ruleset) -> Iterator[_Chapter]:
    """From a marching league's chapters."""
    usual, texts = [(slug, title, list(articles)) for slug, title, articles in chapters], _reworded(rules)
    written = {
        article.rule: article._replace(text=texts.get(article.rule, article.text))
        for _slug, _title, articles in usual
        for article in articles
    } | {article.rule: article for article in _own_articles(rules)}
    for slug, title, articles in usual:
        if contents := _CONTENTS.get(slug, [article.rule for article in articles]):
            yield slug, title, iter([written[rule] for rule in contents if rule in written])


def _own_articles(rules: Ruleset) -> Iterator[Article]:
    """Only those that the league's settings bring into play."""
    games = _(
        "Land is won by results, and games are played on any day of the round, at %(pairing_points)s points. "
        "One general challenges and the other accepts; or one offers a game and another takes it up; or one "
        "reports a game already played and the other confirms it. The director may also set a game, which "
        "nobody can decline. Generals on the same side do not play each other, and neither an inactive general nor a "
        "declared absentee can be challenged."
    )
    limit = _("Most games for a general in a round, counting open challenges: %(games_per_round)s.")
    yield Article(
        Rule.CHALLENGES, pgettext("rules", "Challenges"), f"{games} {limit}" if rules.games_per_round else games
    )
    if rules.early_days:
        yield Article(
            Rule.EARLY_CHALLENGES,
            _("First challenges"),
            _(
                "Challenges made up to day %(early_days)s of a round are checked together when that day ends: one for "
                "each general in turn, in initiative order. Later ones are checked as they come."
            ),
        )
    if rules.early_days and rules.declining_forfeits:
        yield Article(
            Rule.DECLINING,
            _("Declining"),
            _(
                "Of the first challenges that a general receives, the first to pass the check is binding. "
                "Declining it, or leaving it unanswered for %(answer_hours)s hours, is a forfeit. Any other "
                "can be declined freely."
            ),
        )
    yield Article(Rule.STAKES, _("Stakes"), " ".join(_stakes(rules)))
    if rules.has_claims:
        yield Article(
            Rule.CLAIMS,
            _("Claims"),
            _(
                "Two generals' first game of a round gives claim points: %(claim_win)s for a win, %(claim_draw)s for a "
                "draw and %(claim_loss)s for a loss. A forfeit gives them only to the winner, and a repeated one to "
                "nobody. Each general lists places in secret, and can change the list until the close. Then, in "
                "initiative order, each tries their next place, round and round. A neutral place costs "
                "%(claim_neutral)s, a rival's %(claim_conquest)s, and a garrison %(claim_garrison)s more. The "
                "rival must have been beaten this round or be inactive, and the place must not have just "
                "changed hands. Reach and the truce apply as for stakes. A failed claim costs nothing, and "
                "only its author sees it. Points left over are lost."
            ),
        )
    yield Article(
        Rule.NEW_SITES,
        _("New works"),
        _(
            "At each close, after land has changed hands, a general may pay to begin one site on an empty place of "
            "their own. The choice is secret until then."
        ),
        _constructions(rules),
    )


def _stakes(rules: Ruleset) -> Iterator[str]:
    yield _(
        "A game may be for one place: a neutral one, the challenged general's, or an inactive general's. At the close "
        "it goes to whoever won, and a draw or an unplayed game changes nothing. A place is at stake in one "
        "game a round, and a declined or withdrawn challenge frees it."
    )
    if rules.stakes is Stakes.NEUTRAL:
        yield _("For now, only neutral places can be staked.")
    if rules.stakes is Stakes.NEUTRAL_FIRST:
        yield _("A place that someone holds can be staked only when the challenger has no neutral one left to stake.")
    if rules.stakes is Stakes.HELD:
        yield _("For now, only places that someone holds can be staked.")
    if rules.reach is Reach.BORDER:
        yield _("It must be next to land of the challenger or a teammate, unless no neutral or rival land is.")
    if rules.home_truce:
        yield _("A home city cannot be won until round %(home_truce)s has closed.")
    yield _(
        "If one opponent forfeits to a general more than once, the later forfeits win only what that opponent holds. "
        "Two generals who leave a staked game unplayed, or its challenge unanswered, cannot stake against "
        "each other in the next round."
    )


def _constructions(rules: Ruleset) -> RulebookTable:
    headings = (
        pgettext("column", "Name"),
        pgettext("column", "Cost in resources"),
        pgettext("column", "Rounds of work"),
        pgettext("column", "Income"),
        pgettext("column", "Renown"),
        pgettext("column", "Points of garrison"),
    )
    rows = [
        (
            terms.capitalised(terms.construction(kind, rules)),
            *map(str, (row.cost, row.rounds, row.income, row.renown, row.garrison)),
        )
        for kind, row in rules.constructions.items()
    ]
    needs = (
        f"{terms.capitalised(terms.construction(kind, rules))}: {building_needs(kind, rules)}"
        for kind in rules.constructions
        if rules.built_on(kind) or kind in rules.constructions_with[ConstructionTrait.SHORE]
    )
    return RulebookTable(headings, rows, " ".join(needs))


def _reworded(rules: Ruleset) -> dict[Rule, str]:
    return {
        Rule.DEADLINES: _(
            "Deadlines fall at %(deadline_hour)s:00, league time. An extension moves all those of the round that are "
            "still to come. The director may close early, and later dates stay as they were. After a server outage or "
            "a held close, what follows gets its full length. Every such change, and any club break, is logged."
        ),
        Rule.START: sentences(
            _("Seats are drawn by lot. Each general begins with a home city, if the director gives one."),
            opening_treasury(rules),
        ),
        Rule.INITIATIVE: _(
            "The general with least objective Renown has the initiative. Ties go by seat, starting one seat further "
            "on in each round."
        ),
        Rule.ALLIANCES: _(
            "An alliance is mutual and public, and begins or ends at a close. A general may have up to "
            "%(max_allies)s. Allies cannot challenge each other or claim each other's land."
        ),
        Rule.CLOSE: sentences(
            _("Unanswered challenges lapse."),
            _("The steps come in this order: %(steps)s.") % {"steps": steps_of_the_close(rules)},
        ),
        Rule.SCENARIO: _("The game is a pitched battle unless both generals agree on another scenario."),
        Rule.SITES: _(
            "Every site gains a round of work at each close, a new one too. An unfinished site does nothing, and is "
            "destroyed if its place changes hands."
        ),
        Rule.LISTS: _(
            "Each general has a list of named heroes and units, of up to %(pairing_points)s points. Whoever leaves it "
            "keeps their history, in reserve. No unit profile is kept here."
        ),
        Rule.QUEST_TABLE: _(
            "A game scores one point at most, and a complete quest pays at the close. Until another is chosen, the "
            "same one begins again. A quest with no points can be changed at once in the days for first challenges. "
            "The deeds and rewards in the table are house content."
        ),
        Rule.ABSENCE: _(
            "A round with neither a played game nor a victory is missed, unless the general offered a game and got "
            "none. Only rounds missed in a row count. A general may declare up to %(absences)s absences a season, and "
            "then cannot be challenged and misses nothing."
        )
        + f" {absence_exceptions(rules)}",
        Rule.LATECOMERS: sentences(
            _("The director may give a latecomer a home city on neutral land."),
            latecomers_treasury(rules),
            _(
                "They go last in that round's initiative, and do not miss the round if they arrive after the days for "
                "first challenges."
            ),
        ),
        Rule.CORRECTIONS: _(
            "The director can correct a result and redo the close, with the same secret lists, until a game "
            "of the next round is reported, and can adjust the map or any record at any time. Each "
            "needs a reason and goes in the public log."
        ),
        Rule.SCORING: _(
            "A place scores %(square_renown)s, a victory %(victory_renown)s, and a construction what its table says. "
            "One victory counts in a round. A forfeit counts only the first time that one opponent gives it to one "
            "general."
        ),
    }
