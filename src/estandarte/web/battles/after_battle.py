"""The one after-battle form: the result or its confirmation, one's own side, and the story."""

from enum import StrEnum
from typing import Any

from django.utils.translation import gettext as _

from estandarte.campaign.commanders import may_have_commander
from estandarte.campaign.heroes.tallies import FileTally, Reroll
from estandarte.campaign.reports import AnswerReport, ReportResult
from estandarte.campaign.state import Battle, ReportStatus
from estandarte.web.battles.forms import AnswerForm, ResultForm
from estandarte.web.battles.stories import SideStory
from estandarte.web.battles.tally_form import StoryForm, TallyForm
from estandarte.web.heroes.cards import CompanyCard
from estandarte.web.league.history import Round
from estandarte.web.league.locked import LockedLeague
from estandarte.web.rejections import ActionRejected
from estandarte.web.versions import version_of


class Step(StrEnum):
    REPORT = "report"  # or amend one's own
    ANSWER = "answer"
    ADD = "add"


def step_for(battle: Battle, general: str) -> Step:
    report = battle.report
    if report is None or (report.author == general and report.status is ReportStatus.UNANSWERED):
        return Step.REPORT
    return Step.ADD if report.final or report.author == general else Step.ANSWER


class AfterBattle:
    """`step` is what the page that was sent meant to do, which the battle may since have overtaken."""

    def __init__(
        self,
        past: Round,
        battle: Battle,
        general: str,
        *,
        by_director: bool = False,
        step: Step | None = None,
        data: Any = None,
        files: Any = None,
    ) -> None:
        self.past, self.battle, self.general, self.by_director = past, battle, general, by_director
        self.company, self.data = CompanyCard(past.viewer, general), data or {}
        self.step = step or step_for(battle, general)
        if self.step is not Step.REPORT and "result" in self.data:  # a report that the opponent's overtook
            data = data.copy()
            data["survived"] = general in data.getlist("survivors")
        self.result = ResultForm(battle, past.voice, data) if self.step is Step.REPORT else None
        self.answer = AnswerForm(data) if self.step is Step.ANSWER else None
        self.side = TallyForm(self.company, battle, by_director, data if "side" in self.data else None)
        self.story = StoryForm(SideStory(self.company.seat, past.number, battle.number), data, files)
        self.asks_for_side = self.step is Step.REPORT or battle.result.played
        self.asks_for_commander = not self.result and may_have_commander(past.voice.state, battle.side_of(general))
        self.lost_photos = bool(files)

    @property
    def url(self) -> str:
        league, place = self.past.viewer.league, (self.past.number, self.battle.number)
        if self.by_director:
            return league.url("side_for", *place, self.general)
        return league.url({Step.REPORT: "report_result", Step.ANSWER: "answer", Step.ADD: "side"}[self.step], *place)

    @property
    def done(self) -> str:
        named = {Step.REPORT: _("Your report is in."), Step.ANSWER: _("The result is confirmed.")}
        return named.get(self.step, _("Saved."))

    @property
    def is_needed(self) -> bool:
        return self.step is not Step.ADD or self.battle.result.played

    @property
    def is_folded(self) -> bool:
        """A form with nothing left to ask for keeps out of the way."""
        tally = self.side.account.tally
        filled_in = tally is not None and (tally.feat or not self.side.present) and not self.side.unanswered_claims
        return bool(filled_in) and self.step is not Step.ANSWER and not self.data

    def is_valid(self) -> bool:
        parts = (self.result, self.answer, self.side, self.story)
        return not any(form.errors for form in parts if form is not None)

    def file(self, table: LockedLeague) -> None:
        number = self.battle.number
        table.require_time(self.past.number)
        if self.result:
            table.submit(ReportResult(number, self.general, self.result.chosen))
        if self.side.is_bound and (self.step is Step.ADD or table.state.battles[number].result.played):
            self._file_side(table)
        if self.answer:
            table.submit(AnswerReport(number, self.general, self.answer.cleaned_data["revision"], agrees=True))
        author = self.past.viewer.user
        self.story.album.write(self.story.cleaned_data["story"], author)
        self.story.album.add(self.story.cleaned_data["photos"], author)

    def _file_side(self, table: LockedLeague) -> None:
        number, aftermath = self.battle.number, table.state.aftermaths.get(self.battle.number)
        is_stale = self.data["side"] != version_of(aftermath and aftermath.account(self.general).tally)
        survived = self.side.cleaned_data["survived"] if self.asks_for_commander else None
        if self.result:
            survived = self.general in self.result.chosen.survivors
        if table.submit(FileTally(number, self.general, self.side.tally(), survived, self.by_director)) and is_stale:
            raise ActionRejected(_("This side was changed elsewhere after you opened it. Check it, and send it again."))
        if fall := self.side.second_roll():
            table.submit(Reroll(number, self.general, fall))
