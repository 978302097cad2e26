"""What the events of this package have in common."""

from typing import Any

from msgspec.structs import replace

from estandarte.campaign.draft import Draft, Event
from estandarte.campaign.heroes.records import Fighter


class FighterEvent(Event, frozen=True):
    """Something that befalls one hero or unit, under the name that it had then."""

    general: str
    fighter: str
    name: str

    def subject(self, draft: Draft) -> Fighter:
        return draft.state.companies[self.general].fighters[self.fighter]

    def change(self, draft: Draft, **changes: Any) -> None:
        changed = {self.fighter: replace(self.subject(draft), **changes)}
        update_company(draft, self.general, fighters=draft.state.companies[self.general].fighters | changed)


def update_company(draft: Draft, general: str, **changes: Any) -> None:
    draft.state.companies[general] = replace(draft.state.companies[general], **changes)


def update_aftermath(draft: Draft, battle: int, **changes: Any) -> None:
    draft.state.aftermaths[battle] = replace(draft.state.aftermaths[battle], **changes)


def update_account(draft: Draft, battle: int, general: str, **changes: Any) -> None:
    aftermath = draft.state.aftermaths[battle]
    changed = {general: replace(aftermath.account(general), **changes)}
    update_aftermath(draft, battle, accounts=aftermath.accounts | changed)
