"""All that is missing in this round, for the director's dashboard. Of orders it knows only who has given any."""

from dataclasses import dataclass

from django.utils.functional import cached_property

from estandarte.campaign.pairing import open_pairings, pairable
from estandarte.campaign.state import IN_SEASON, Battle, General, Phase, ReportStatus
from estandarte.web.league import todo
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Seat
from estandarte.web.models.accounts import name_key
from estandarte.web.orders import secret_orders


@dataclass(frozen=True)
class Checklist:
    viewer: LeagueViewer

    @cached_property
    def _generals(self) -> list[General]:
        return sorted(self.viewer.state.generals.values(), key=lambda one: name_key(self.viewer.voice.general(one.id)))

    @cached_property
    def _expected(self) -> list[General]:
        return [general for general in self._generals if general.active and self.viewer.state.phase in IN_SEASON]

    @cached_property
    def ordered(self) -> list[General]:
        found = secret_orders.who_has_ordered(self.viewer.league, self.viewer.state)
        return [general for general in self._expected if general.id in found]

    @cached_property
    def not_ordered(self) -> list[General]:
        ordered = {general.id for general in self.ordered}
        return [general for general in self._expected if general.id not in ordered]

    def _battles(self, status: ReportStatus | None) -> list[Battle]:
        return [one for one in self.viewer.state.battles_in_order() if (one.report and one.report.status) is status]

    @property
    def disputed(self) -> list[Battle]:
        return self._battles(ReportStatus.DISPUTED)

    @property
    def unreported(self) -> list[Battle]:
        return self._battles(None)

    @property
    def unanswered(self) -> list[Battle]:
        return self._battles(ReportStatus.UNANSWERED)

    @property
    def settled(self) -> int:
        return sum(bool(battle.report and battle.report.final) for battle in self.viewer.state.battles.values())

    @cached_property
    def without_a_game(self) -> list[str]:
        """Latecomers, and those whose opponent fled or did not turn up."""
        state = self.viewer.state
        paired = {general for battle in open_pairings(state) for general in battle.generals}
        return [general for general in pairable(state) if general not in paired] if state.phase is Phase.BATTLES else []

    @cached_property
    def without_a_tally(self) -> list[tuple[Seat, Battle]]:
        """Those with a list who have played, and have not said how their heroes fared."""
        state = self.viewer.state
        return [
            (self.viewer.seat_of[general], battle)
            for battle in state.battles_in_order()
            for general in battle.generals
            if battle.result.played
            and state.companies[general].fighters
            and state.aftermaths[battle.number].account(general).tally is None
        ]

    @cached_property
    def tasks(self) -> list[todo.Task]:
        """What other parts of the site ask of a director, not of a player, and the dashboard has not shown."""
        viewer = LeagueViewer(self.viewer.league, self.viewer.user)
        viewer.state, viewer.seat = self.viewer.state, None
        shown = {viewer.league.url("battle", viewer.state.round, battle.number) for battle in self.disputed}
        return [task for task in todo.tasks(viewer) if not task.done and task.url not in shown]

    def _seats(self, generals: list[General]) -> list[Seat]:
        return [self.viewer.seat_of[general.id] for general in generals]

    @cached_property
    def away(self) -> list[Seat]:
        return self._seats([general for general in self._expected if self.viewer.state.round in general.absences])

    @cached_property
    def nearly_inactive(self) -> list[Seat]:
        """One missed round from inactivity."""
        last = self.viewer.state.rules.missed_rounds - 1
        return self._seats([general for general in self._expected if general.missed >= last > 0])

    @cached_property
    def inactive(self) -> list[Seat]:
        return self._seats([general for general in self._generals if not general.active])

    @cached_property
    def unclaimed(self) -> list[Seat]:
        return [seat for seat in self.viewer.seats if seat.general and seat.user_id is None]

    @cached_property
    def waiting(self) -> list[Seat]:
        return [seat for seat in self.viewer.seats if seat.waiting]
