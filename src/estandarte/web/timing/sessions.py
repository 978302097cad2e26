"""What a browser keeps between visits, with no account: its own crews, and the keys of its encounters."""

import msgspec
from django.contrib.sessions.backends.base import SessionBase

from estandarte.timing.crews import Crew

CREWS = "malifaux_crews"
ENCOUNTER_KEYS = "malifaux_tables"


def own_crews(session: SessionBase) -> dict[int, Crew]:
    return {int(number): msgspec.json.decode(text, type=Crew) for number, text in session.get(CREWS, {}).items()}


def encounter_keys(session: SessionBase) -> list[str]:
    return list(session.get(ENCOUNTER_KEYS, []))
