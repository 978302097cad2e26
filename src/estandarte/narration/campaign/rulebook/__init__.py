"""The rules in our own words, with the numbers of one ruleset."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from estandarte.campaign.board import Shape
from estandarte.campaign.features import has_rule
from estandarte.campaign.ruleset import Mode, Ruleset
from estandarte.i18n import _, pgettext
from estandarte.narration.campaign.heroes import rulebook as heroes
from estandarte.narration.campaign.rulebook import challenges, ending, fighting, marching, realms
from estandarte.narration.campaign.rulebook.article import Article
from estandarte.narration.campaign.rulebook.kinds import kind_phrases
from estandarte.narration.campaign.teams import team_rules


class Chapter(NamedTuple):
    slug: str
    title: str
    articles: list[Article]


def rulebook(rules: Ruleset, shape: Shape = Shape.SQUARE, teams: bool = False) -> list[Chapter]:
    """`teams` is whether the league has any."""
    numbers: dict[str, object] = structs.asdict(rules) | {
        "round_days": rules.round_days,
        "early_days": rules.early_days,
    }
    for kind, table in (*rules.banners.items(), *rules.constructions.items()):
        if kind.is_built_in:
            numbers |= {f"{kind}_{name}": value for name, value in structs.asdict(table).items()}
    numbers |= kind_phrases(rules)
    tables = heroes.rulebook_tables(rules)
    chapters = (
        Chapter(
            slug,
            title,
            [
                Article(one.rule, one.title, one.text % numbers, one.table or tables.get(one.rule))
                for one in articles
                if has_rule(rules, one.rule)
            ],
        )
        for slug, title, articles in _chapters(rules, shape, teams)
    )
    return [chapter for chapter in chapters if chapter.articles]


def rule_titles() -> dict[str, str]:
    """By rule. They are the same in every league."""
    challenging = Ruleset(mode=Mode.CHALLENGES, declining_forfeits=True, claim_win=1)
    chapters = (*_chapters(Ruleset(), Shape.SQUARE, teams=True), *_chapters(challenging, Shape.SQUARE, teams=False))
    return {article.rule: article.title for _slug, _title, articles in chapters for article in articles}


def _chapters(rules: Ruleset, shape: Shape, teams: bool) -> list[tuple[str, str, Iterator[Article]]]:
    chapters = _marching_chapters(rules, shape, teams)
    return list(challenges.adapted(chapters, rules)) if rules.has_challenges else chapters


def _marching_chapters(rules: Ruleset, shape: Shape, teams: bool) -> list[tuple[str, str, Iterator[Article]]]:
    return [
        ("calendar", _("The round"), marching.calendar(rules)),
        ("map", _("The map and movement"), marching.movement(rules, shape)),
        ("banners", _("Banners"), marching.banners(rules)),
        ("charges", _("Charges"), fighting.charges(rules)),
        ("battles", _("Battles"), fighting.battles(rules)),
        (
            "works",
            _("Constructions and income") if rules.has_resources else pgettext("rules", "Constructions"),
            realms.works(rules),
        ),
        *((slug, title, (Article(*each) for each in articles)) for slug, title, articles in heroes.chapters(rules)),
        ("fairness", _("Staying in the game"), realms.fairness(rules)),
        *([("teams", _("Teams"), (Article(*each) for each in team_rules(rules)))] if teams else []),
        ("renown", _("Renown and the title"), ending.renown(rules)),
    ]
