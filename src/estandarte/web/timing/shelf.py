"""What a browser keeps between visits, with no account: its own crews, and the keys of its encounters."""

import msgspec
from django.http import HttpRequest

from estandarte.refusal import Refusal
from estandarte.timing.crews import Crew

MAX_CREWS = 8
MAX_CREW_BYTES = 48_000
MAX_TABLES = 10


def crews(request: HttpRequest) -> dict[int, Crew]:
    stored = request.session.get("malifaux_crews", {})
    return {int(number): msgspec.json.decode(text, type=Crew) for number, text in stored.items()}


def keep_crew(request: HttpRequest, crew: Crew, number: int | None = None) -> int:
    stored = request.session.get("malifaux_crews", {})
    if number is None:
        if len(stored) >= MAX_CREWS:
            raise Refusal("too_many_crews", limit=MAX_CREWS)
        number = max(map(int, stored), default=0) + 1
    if len(text := msgspec.json.encode(crew)) > MAX_CREW_BYTES:
        raise Refusal("crew_too_big", limit=MAX_CREW_BYTES // 1000)
    request.session["malifaux_crews"] = {**stored, str(number): text.decode()}
    return number


def drop_crew(request: HttpRequest, number: int) -> None:
    stored = request.session.get("malifaux_crews", {})
    request.session["malifaux_crews"] = {key: text for key, text in stored.items() if key != str(number)}


def table_keys(request: HttpRequest) -> list[str]:
    return list(request.session.get("malifaux_tables", []))


def keep_table(request: HttpRequest, key: str) -> None:
    request.session["malifaux_tables"] = [key, *table_keys(request)][:MAX_TABLES]
