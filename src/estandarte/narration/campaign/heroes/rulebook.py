"""The heroes' chapters of the rulebook, and the ruleset's tables in words."""

from collections.abc import Iterator
from typing import NamedTuple

from estandarte.campaign.citations import Rule
from estandarte.campaign.ruleset import Ruleset
from estandarte.i18n import _
from estandarte.narration.campaign.heroes.terms import (
    allowed_bearers,
    earner_name,
    localised,
    quest_reward,
    wound_rolls,
)
from estandarte.narration.campaign.terms import capitalised, listed, sentences

ArticleTexts = Iterator[tuple[Rule, str, str]]


class RulebookTable(NamedTuple):
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]
    note: str = ""

    def labelled_rows(self) -> list[tuple[str, list[tuple[str, str]]]]:
        """Each row's name, and its other cells with their headings."""
        return [(name, list(zip(self.headings[1:], cells, strict=True))) for name, *cells in self.rows]


def chapters(rules: Ruleset) -> list[tuple[str, str, ArticleTexts]]:
    return [
        ("heroes", _("Achievements, feats and wounds") if rules.has_heroes else _("After the game"), _heroes(rules)),
        ("forge", _("The Forge"), _forge(rules)),
        ("quests", _("Quests"), _quests()),
    ]


def rulebook_tables(rules: Ruleset) -> dict[Rule, RulebookTable]:
    """Each goes under the house ruling that introduces it."""
    wounds = {wound.id: wound for wound in rules.wounds}
    categories = listed(localised(category.name) for category in rules.item_categories)
    return {
        Rule.REWARDS: RulebookTable(
            (_("Achievement"), _("How it is earned"), _("Reward")),
            [
                (
                    localised(row.name),
                    f"{localised(row.deed)} {_in_brackets(earner_name(row.earned_by))}".strip(),
                    localised(row.reward),
                )
                for row in rules.achievements
            ],
        ),
        Rule.WOUND_TABLE: RulebookTable(
            (_("Wound"), _("Roll"), _("Effect")),
            [
                (localised(wounds[key].name), span, localised(wounds[key].effect))
                for key, span in wound_rolls(rules).items()
            ],
        ),
        Rule.FORGING: RulebookTable(
            (_("Grade"), *[_("Cost")] * rules.has_resources, _("Bearer")),
            [
                (localised(row.name), *[str(row.cost)] * rules.has_resources, capitalised(allowed_bearers(row)))
                for row in rules.grades
            ],
            _("Categories of item: %(categories)s.") % {"categories": categories},
        ),
        Rule.QUEST_TABLE: RulebookTable(
            (_("Quest"), _("It scores when"), _("Reward")),
            [
                (localised(row.name), localised(row.deed), capitalised(quest_reward(rules.paid_for(row))))
                for row in rules.quests
            ],
        ),
    }


def _in_brackets(text: str) -> str:
    return f"({text})" if text else ""


def _heroes(rules: Ruleset) -> ArticleTexts:
    yield (
        Rule.LISTS,
        _("Army lists"),
        sentences(
            _(
                "Each banner has a list of named heroes and units, within its points. A scout banner's share of fast "
                "troops goes by points. Whoever leaves a list keeps their history, in reserve. No unit profile is kept "
                "here."
            ),
            _(
                "A side may write a list for one battle, up to all the points that it fields. It draws on the banners "
                "that are there, the reserve and new recruits; a garrison alone draws on any banner. A helping banner "
                "sends no more than its share, and the commander only comes with the main one."
            ),
            _("Whoever lends points to another's side lists them, and those troops earn nothing."),
        ),
    )
    yield (
        Rule.TALLIES,
        _("After the game"),
        sentences(
            _(
                "Each general fills in their own side of the report, and it all takes effect on confirmation, or at "
                "the close if nobody answers. A side can be added to until the close; only the director takes anything "
                "back."
            ),
            rules.has_pairings and not rules.has_challenges and _("Raids and pairings count like any other game."),
            rules.has_lists
            and not rules.has_challenges
            and _(
                "Only the lists of the banners that fought take part, and off the map the main's. A garrison with no "
                "banner may field any of its general's heroes and units."
            ),
        ),
    )
    yield (
        Rule.ACHIEVEMENTS,
        _("Achievements"),
        _("A hero or unit that earns an achievement on the table has its reward in the following battle."),
    )
    yield (
        Rule.PERMANENT,
        _("Permanent rewards"),
        _(
            "With %(achievements_for_permanent)s different achievements, the general makes one of their rewards "
            "permanent."
        ),
    )
    yield Rule.ONE_REWARD, _("One reward at a time"), _("No hero or unit has more than one reward active.")
    yield (
        Rule.FEATS,
        _("Feats"),
        _(
            "After every game played, the general gives a feat to one hero or unit that took part. "
            "%(feats_per_achievement)s feats buy an achievement."
        ),
    )
    yield (
        Rule.REWARDS,
        _("The achievements"),
        _(
            "A reward waits for the next game that its hero or unit plays. The general picks the active one "
            "beforehand; otherwise it is the permanent one, or else the newest. A hero or unit has one permanent "
            "reward at most, which uses up its achievements and scores %(permanent_renown)s Renown. If none is picked "
            "by the last close, the oldest is. The table is house content."
        ),
    )
    yield Rule.WOUNDS, _("Wounds"), _("When the game ends, each character who fell rolls on the wound table.")
    yield (
        Rule.SCARS,
        _("Permanent wounds"),
        _(
            "A wound suffered %(wounds_for_permanent)s times becomes permanent. A character has at most "
            "%(permanent_wounds)s permanent wounds."
        ),
    )
    yield (
        Rule.REROLL,
        _("The re-roll"),
        _("Once in a battle, a general may pay %(reroll_cost)s to repeat a wound roll.")
        if rules.has_resources
        else _("Once in a battle, a general may repeat a wound roll."),
    )
    yield Rule.NO_DEATH, _("Nobody dies"), _("However badly they roll, a character always comes back.")
    yield (
        Rule.WOUND_TABLE,
        _("The wound table"),
        _(
            "Roll a die of %(wound_die)s sides, a real one or the site's. The site rolls once for each character, "
            "however the report is amended, and a re-roll stands. A wound lasts for the next game that the character "
            "plays. The table is house content."
        ),
    )


def _forge(rules: Ruleset) -> ArticleTexts:
    yield (
        Rule.FORGE,
        _("Forging"),
        _("Two different magic or runic items of one category become a single item with the qualities of both."),
    )
    yield (
        Rule.GRADES,
        _("Grades"),
        (
            _("A higher grade costs more resources, and fewer characters may bear it.")
            if rules.has_resources
            else _("The higher the grade, the fewer the characters who may bear it.")
        ),
    )
    yield (
        Rule.ITEM_RECORD,
        _("The record"),
        _("A forged item goes on record with its name, its parts, its value and the character who bears it."),
    )
    yield (
        Rule.TROPHY,
        _("Lost in a challenge"),
        _("An item leaves its bearer only when they lose a challenge, and then it goes to the victor."),
    )
    yield (
        Rule.FORGING,
        _("Values and bearers"),
        sentences(
            _("The values of the parts add up, and nothing is forged twice."),
            _("A victor keeps an item of any grade; one lost to the neutral force is gone.")
            if rules.has_pairings and not rules.has_challenges
            else _("A victor keeps an item of any grade."),
            _(
                "A capture counts if the loser admits it, if it was in the report that they could have disputed, or if "
                "the director enters it. The table is house content."
            ),
        ),
    )


def _quests() -> ArticleTexts:
    yield Rule.ONE_QUEST, _("One quest"), _("Every general has one quest in hand, from the first round on.")
    yield (
        Rule.QUEST_POINTS,
        _("Quest points"),
        _("Points are scored on the table, win or lose. With %(quest_points)s the quest is complete, and pays."),
    )
    yield (
        Rule.QUESTS,
        _("Deeds and rewards"),
        _("Each quest asks for its own deed on the table, and has its own reward."),
    )
    yield Rule.DROPPING, _("Dropping a quest"), _("A quest can be dropped at a close, and its points are lost.")
    yield Rule.QUEST_AGAIN, _("The next quest"), _("After one quest comes another, which may be the same again.")
    yield (
        Rule.QUEST_TABLE,
        _("The quests"),
        _(
            "A game scores one point at most, and a complete quest pays at the close. Until another is chosen, the "
            "same one begins again. A quest with no points can be changed at once while orders are open. The deeds and"
            " rewards in the table are house content."
        ),
    )
