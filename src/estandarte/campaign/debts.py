"""Resources that a late result takes back from a general who has already spent them."""

from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Draft, Event
from estandarte.campaign.treasury import Booked, Entry


class DebtChanged(Event, frozen=True, tag="debt_changed"):
    general: str
    owed: int

    def record(self, draft: Draft) -> None:
        if self.owed:
            draft.state.debts[self.general] = self.owed
        else:
            del draft.state.debts[self.general]


def settle(draft: Draft, general: str, amount: int = 0, round_number: int | None = None) -> None:
    """Pay or take `amount` for a round's result, with any debt. Whatever the treasury cannot cover stays owed."""
    owed = draft.state.debts.get(general, 0)
    booked = max(amount - owed, -draft.state.generals[general].resources)
    if booked:
        draft.emit(Booked(general, booked, Entry.LATE_RESULT, count=round_number, rule=Rule.LATE_RESULTS))
    if booked != amount:
        draft.emit(DebtChanged(general, owed + booked - amount, rule=Rule.LATE_RESULTS))


def collect_debts(draft: Draft) -> None:
    for general in sorted(draft.state.debts):
        settle(draft, general)
