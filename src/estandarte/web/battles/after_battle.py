"""The one after-battle form: the result or the answer to it, one's own side, and the story."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from django.utils.translation import gettext as _

from estandarte.campaign.commanders import survival_pays
from estandarte.campaign.heroes.records import Fall, Tally
from estandarte.campaign.heroes.tallies import survival_is_settled
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import Battle, Result
from estandarte.formats.photos import Photo
from estandarte.web.battles import versions
from estandarte.web.battles.forms import DisputeForm, ResultForm, StoryForm
from estandarte.web.battles.stories import SideStory
from estandarte.web.battles.tally_form import TallyForm
from estandarte.web.heroes.cards import CompanyCard
from estandarte.web.league.history import RoundHistory


@dataclass(frozen=True)
class AfterBattle:
    """What one side says after its game. Whatever is left out stays as it is."""

    result: Result | None = None
    answers: int | None = None  # the revision of the opponent's report
    agrees: bool = True
    note: str = ""  # why not
    tally: Tally | None = None
    survived: bool | None = None
    second_roll: Fall | None = None
    story: str | None = None
    photos: Sequence[Photo] = ()
    by_director: bool = False  # who may also take back what is final
    was_overtaken: bool = False  # it was sent as a report, but the opponent's came first


class ReportStep(StrEnum):
    REPORT = "report"  # or amend one's own
    ANSWER = "answer"
    ADD = "add"


def step_for(battle: Battle, general: str, wanted: str = "") -> ReportStep:
    """The author of a report that is not final can either amend it or add to it."""
    report = battle.report
    if report is None:
        return ReportStep.REPORT
    if report.author == general and not report.final:
        return ReportStep.ADD if wanted == ReportStep.ADD and battle.result.played else ReportStep.REPORT
    return ReportStep.ADD if report.final else ReportStep.ANSWER


def side_title(rules: Ruleset) -> str:
    return _("Feats and wounds") if rules.has_heroes else _("Your side")


class AfterBattleForm:
    """For the battle as it is now. A report that the opponent's overtook comes back in the form that confirms it."""

    def __init__(
        self,
        round_: RoundHistory,
        battle: Battle,
        general: str,
        data: Any = None,
        files: Any = None,
        by_director: bool = False,
        wanted: str = "",
    ) -> None:
        self.round, self.battle, self.general, self.by_director = round_, battle, general, by_director
        self.step, company = step_for(battle, general, wanted), CompanyCard(round_.viewer, general)
        self.side_title = side_title(round_.viewer.state.rules)
        self.version = versions.of_side(round_.viewer, battle, general)
        self.survival_is_settled = survival_is_settled(battle) and not by_director
        self.result = ResultForm(battle, round_.voice, data) if self.step is ReportStep.REPORT else None
        self.was_overtaken = bool(data) and "result" in data and self.step is ReportStep.ANSWER
        if data and "result" in data and not self.result:
            data = data.copy()
            data["survived"] = general in data.getlist("survivors")
        self.side = TallyForm(company, battle, by_director, data if data and "side" in data else None)
        if self.result or not survival_pays(round_.voice.state, battle.side_of(general)):
            del self.side.fields["survived"]
        elif self.survival_is_settled:
            self.side.fields["survived"].disabled = True
            self.side.fields["survived"].help_text = _("The result is final, so only the director can change this.")
        open_to_dispute = self.step is ReportStep.ANSWER and battle.report and battle.report.awaits_answer
        self.dispute = DisputeForm(data) if open_to_dispute and not by_director else None
        self.is_disputing = bool(data) and "dispute" in data
        self.story = StoryForm(SideStory(company.seat, round_.number, battle.number), data, files)
        has_questions = round_.voice.state.rules.has_tallies or "survived" in self.side.fields
        self.asks_for_side = has_questions and (self.step is ReportStep.REPORT or battle.result.played)
        self.is_needed = self.step is not ReportStep.ADD or battle.result.played

    @property
    def url(self) -> str:
        league, place = self.round.viewer.league, (self.round.number, self.battle.number)
        if self.by_director:
            return league.url("side_for", *place, self.general)
        return league.url({"report": "report_result", "answer": "answer", "add": "side"}[self.step], *place)

    @property
    def done(self) -> str:
        if self.is_disputing:
            return _("The result is disputed. The director will rule on it.")
        named = {ReportStep.REPORT: _("Your report is in."), ReportStep.ANSWER: _("The result is confirmed.")}
        return named.get(self.step, _("Saved."))

    @property
    def heading(self) -> str:
        named = {ReportStep.REPORT: _("Who won?"), ReportStep.ANSWER: _("Is this right?")}
        return named.get(self.step, self.side_title)

    @property
    def _leaves_side_for_later(self) -> bool:
        """A blank side is not filed with the result, since a filed one can only be added to once that is final."""
        is_blank = self.side.account.tally is None and not (self.side.is_begun or "survived" in self.side.changed_data)
        return is_blank and self.step is not ReportStep.ADD and not self.by_director

    def is_valid(self) -> bool:
        asked = (self.dispute,) if self.is_disputing else (self.result, self.side)
        return self.story.is_valid() and not any(form.errors for form in asked if form)

    def filed(self) -> AfterBattle:
        """This rolls the site's dice, so call it only to file the form."""
        result, report = self.result.chosen if self.result else None, self.battle.report
        told = AfterBattle(
            answers=report.revision if report and self.step is ReportStep.ANSWER else None,
            story=self.story.cleaned_data["story"],
            photos=self.story.cleaned_data["photos"],
            by_director=self.by_director,
            was_overtaken=self.was_overtaken,
        )
        if self.dispute and self.is_disputing:  # a side that contradicts the report would be refused, and this with it
            return replace(told, agrees=False, note=self.dispute.cleaned_data["note"])
        side = self.side if self.side.is_valid() and not self._leaves_side_for_later else None
        survived = side.cleaned_data.get("survived") if side and not self.survival_is_settled else None
        return replace(
            told,
            result=result,
            tally=side.tally() if side else None,
            survived=self.general in result.survivors if result else survived,
            second_roll=side.second_roll() if side else None,
        )
