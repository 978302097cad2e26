"""A round's facts as a chronicle: a headline, an opening, and a section for each thing that there is to tell."""

from collections.abc import Iterator

from estandarte.campaign.settlement import BattleSettled
from estandarte.i18n import _, pgettext
from estandarte.narration.campaign.chronicle import challenge_phrases, round_phrases, science_fiction_phrases
from estandarte.narration.campaign.chronicle.battles import BattleWriter
from estandarte.narration.campaign.chronicle.heroes import HeroWriter
from estandarte.narration.campaign.chronicle.phrase_picker import (
    HeadlineCandidate,
    PhrasePicker,
    count_battles,
    count_squares,
    paragraphs,
)
from estandarte.narration.campaign.chronicle.realms import RealmWriter
from estandarte.narration.campaign.chronicle.round_facts import RoundFacts
from estandarte.narration.campaign.chronicle.standings import StandingsWriter
from estandarte.narration.campaign.chronicle.teams import team_paragraphs
from estandarte.narration.campaign.chronicle.text import ChronicleSection, ChronicleText
from estandarte.narration.campaign.voice import Voice

FIRST_ROUND_WEIGHT = 10  # as a headline, beside the weights of battles


def draft_chronicle(facts: RoundFacts, voice: Voice, *, is_science_fiction: bool = False) -> ChronicleText:
    writer = _Writer(facts, voice, is_science_fiction)
    return ChronicleText(writer.headline(), writer.sections())


def draft_headline(facts: RoundFacts, voice: Voice, *, is_science_fiction: bool = False) -> str:
    """That of `draft_chronicle`, for a page that shows no more of it."""
    return _Writer(facts, voice, is_science_fiction).headline()


class _Writer:
    def __init__(self, facts: RoundFacts, voice: Voice, is_science_fiction: bool) -> None:
        self.facts, self.voice, self.is_science_fiction = facts, voice, is_science_fiction
        replacements = challenge_phrases.replacements() if facts.before.rules.has_challenges else {}
        if is_science_fiction:
            replacements |= science_fiction_phrases.replacements()
        self.picker = PhrasePicker(voice, facts.round, replacements)
        self.battles, self.standings = BattleWriter(facts, self.picker), StandingsWriter(facts, self.picker)
        self.realms = RealmWriter(facts, self.picker, mentioned=[fight.capture for fight in self.battles.by_weight])

    def headline(self) -> str:
        candidates = [*self.battles.headlines(), *self.standings.headlines(), *self.realms.headlines()]
        if self.facts.round == 1:
            candidates.append(HeadlineCandidate(FIRST_ROUND_WEIGHT, "first", {}))
        top = max(candidates, key=lambda candidate: candidate.weight, default=HeadlineCandidate(0, "quiet", {}))
        return self.picker.pick(round_phrases.headline, top.key, **top.fields)

    def sections(self) -> tuple[ChronicleSection, ...]:
        facts, battles, rules = self.facts, self.battles, self.facts.after.rules
        other_heading = _("On the other fronts") if battles.turning else pgettext("chronicle", "The battles")
        realms_heading = _("Frontiers, walls and pacts") if rules.has_alliances else _("Frontiers and walls")
        if self.is_science_fiction:
            realms_heading = _("The front and the rear")
        heroes_heading = _("Deeds of heroes") if rules.has_heroes else _("Tales from the camps")
        sections = (
            ("", paragraphs(_opening(facts, self.picker))),
            (_("The turning points"), battles.turning_points()),
            (other_heading, battles.other_battles()),
            (realms_heading, self.realms.paragraphs()),
            (heroes_heading, HeroWriter(facts, self.picker).paragraphs()),
            (_("Who rose and who fell"), self.standings.paragraphs()),
            (_("The teams"), team_paragraphs(facts, self.voice)),
        )
        return tuple(ChronicleSection(heading, tuple(text)) for heading, text in sections if text)


def _opening(facts: RoundFacts, picker: PhrasePicker) -> Iterator[str]:
    yield picker.pick(
        round_phrases.opening,
        "last" if facts.after.season_over else _stage_of_season(facts.round, facts.after.rules.rounds),
        round=facts.round,
    )
    fought = sum(event.battle.result.played for event in facts.events_of(BattleSettled))
    yield picker.pick(round_phrases.opening, "fought" if fought else "unfought", battles=count_battles(fought))
    had, has = facts.before.owners, facts.after.owners
    free = len(has.keys() - had.keys())
    seized = sum(has.get(square, owner) != owner for square, owner in had.items())
    if free or seized:
        key = "contested" if free and seized else "settled" if free else "seized"
        yield picker.pick(round_phrases.opening, key, free=count_squares(free), seized=count_squares(seized))
    if free and len(has) == len(facts.after.board.land):
        yield picker.pick(round_phrases.opening, "full")


def _stage_of_season(number: int, rounds: int) -> str:
    if number == 1:
        return "first"
    if number == (rounds + 1) // 2:
        return "half"
    return "early" if number * 5 <= rounds else "late" if number * 5 > rounds * 4 else "middle"
