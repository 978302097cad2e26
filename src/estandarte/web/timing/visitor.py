"""Somebody's own crews, and the keys of their games. They are in the account, or else in the browser's session."""

from typing import Any, NamedTuple

import msgspec
from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest

from estandarte.timing.crews import Crew
from estandarte.web.models import MalifauxCollection, User
from estandarte.web.site.requests import user_of

# An account and a session have the same keys.
Storage = dict[str, Any] | SessionBase
CREWS = "malifaux_crews"
CREW_HISTORIES = "malifaux_crew_histories"
ENCOUNTER_KEYS = "malifaux_tables"
TRACKER_KEYS = "malifaux_trackers"


class SavedCrew(NamedTuple):
    crew: Crew
    identity: str = ""  # tells it from any other crew that has had its number
    deleted: tuple[str, ...] = ()  # the paths of deleted parts, which no other part may take


class MalifauxVisitor(NamedTuple):
    user: User | None
    session: SessionBase

    def crews(self) -> dict[int, SavedCrew]:
        return read_crews(self._storage())

    def encounter_keys(self) -> list[str]:
        return list(self._storage().get(ENCOUNTER_KEYS, []))

    def tracker_keys(self) -> list[str]:
        return list(self._storage().get(TRACKER_KEYS, []))

    def _storage(self) -> Storage:
        if self.user is None:
            return self.session
        return MalifauxCollection.objects.filter(user=self.user).values_list("contents", flat=True).first() or {}


def visitor_of(request: HttpRequest) -> MalifauxVisitor:
    return MalifauxVisitor(user_of(request), request.session)


def read_crews(storage: Storage) -> dict[int, SavedCrew]:
    """Oldest first."""
    texts, histories, crews = storage.get(CREWS, {}), storage.get(CREW_HISTORIES, {}), {}
    for number in sorted(texts, key=int):
        identity, deleted = histories.get(number, ("", ()))
        crews[int(number)] = SavedCrew(msgspec.json.decode(texts[number], type=Crew), identity, tuple(deleted))
    return crews


def write_crews(storage: Storage, crews: dict[int, SavedCrew]) -> None:
    storage[CREWS] = {str(number): msgspec.json.encode(saved.crew).decode() for number, saved in crews.items()}
    storage[CREW_HISTORIES] = {str(number): [saved.identity, saved.deleted] for number, saved in crews.items()}
