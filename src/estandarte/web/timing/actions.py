"""All that changes an encounter or a crew. Whoever has a seat's key acts for it, and a crew is its browser's."""

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta

import msgspec
from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.db.models import Sum
from django.db.models.functions import Length
from django.utils.translation import gettext as _
from msgspec.structs import replace

from estandarte.formats.errors import BadInput
from estandarte.formats.timing import read_crew
from estandarte.narration.timing.refusals import explain_refusal
from estandarte.refusal import Refusal
from estandarte.timing.crews import Crew
from estandarte.timing.encounter import Command, Entrant, Opening, commands
from estandarte.timing.encounter.state import SEATS
from estandarte.web import clock
from estandarte.web.journal.lock import lock_game
from estandarte.web.models import Encounter, Game
from estandarte.web.rejections import ActionRejected, NotAllowed
from estandarte.web.timing import encounters
from estandarte.web.timing.crew_parts import PartPath, contents_version, crew_with, fields_version, find_part
from estandarte.web.timing.encounters import HeldSeats, Offer, journal, seats_for, to_undo, undo_version
from estandarte.web.timing.sessions import CREWS, ENCOUNTER_KEYS, encounter_keys, own_crews
from estandarte.web.versions import require_version

INVITATION_LIFE = timedelta(days=7)
MAX_ENCOUNTER_KEYS = 10
MAX_CREWS = 8
MAX_CREW_BYTES = 48_000
MAX_FILE_BYTES = 200_000


@contextmanager
def _rejecting_refusals() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise ActionRejected(explain_refusal(refusal), code=refusal.code, rule=refusal.rule) from None


@_rejecting_refusals()
@transaction.atomic
def start_on_one_phone(session: SessionBase, opening: Opening) -> HeldSeats:
    return remember_key(session, Encounter.objects.create(game=_begin(opening), one_phone=True).host_key)


@transaction.atomic
def invite(session: SessionBase, offer: Offer) -> HeldSeats:
    Encounter.objects.filter(game=None, created_at__lt=clock.now() - INVITATION_LIFE).delete()
    return remember_key(session, Encounter.objects.create(offer=msgspec.json.encode(offer).decode()).host_key)


@_rejecting_refusals()
@transaction.atomic
def accept_invitation(session: SessionBase, invitation: str, guest: Entrant) -> HeldSeats:
    """An invitation works once, so the host cannot use it to peek."""
    encounter = Encounter.objects.select_for_update().filter(invitation=invitation, game=None).first()
    if encounter is None:
        raise ActionRejected(_("That seat is taken"))
    offer = encounters.offer_of(encounter)
    encounter.game, encounter.offer = _begin(Opening((offer.host, guest), offer.cards, offer.reading)), ""
    encounter.save()
    return remember_key(session, encounter.guest_key)


def remember_key(session: SessionBase, key: str) -> HeldSeats:
    session[ENCOUNTER_KEYS] = [key, *encounter_keys(session)][:MAX_ENCOUNTER_KEYS]
    return seats_for(key)


@_rejecting_refusals()
def play(held: HeldSeats, command: Command, version: str | None = None) -> None:
    """A decision, or a change by hand. The version is the journal's sequence number."""
    if isinstance(command, commands.Start) or command.seat not in held.seats:
        raise NotAllowed(_("Only the two players can play this game."))
    with lock_game(journal, held.game) as locked:
        require_version(version, str(locked.sequence), _moved_on())
        stored = held.game.entries.aggregate(size=Sum(Length("body")))["size"]
        is_full = locked.sequence >= encounters.MAX_ENTRIES or stored > encounters.MAX_STORED_CHARACTERS
        if is_full and not isinstance(command, commands.Concede):
            raise Refusal("too_long")
        locked.submit(_seeded(command), author=locked.state.players[command.seat].name, chapter=locked.state.turn)


@_rejecting_refusals()
def undo(held: HeldSeats, version: str | None = None, *, agree: bool = True) -> None:
    """Ask to undo, or answer the other seat's request. On one phone, whoever holds it speaks for both."""
    with lock_game(journal, held.game) as locked:
        encounter = Encounter.objects.get(pk=held.encounter.pk)
        require_version(version, undo_version(encounter, locked.sequence), _moved_on())
        if encounter.exported:
            raise Refusal("nothing_to_undo")
        is_open = encounter.undo_at == locked.sequence and not encounter.undo_declined
        asked_by = tuple(seat for seat in SEATS if is_open and seat == encounter.undo_by and seat not in held.seats)
        if not agree:
            # The other seat declines, or the asker thinks better of it.
            encounter.undo_declined, encounter.undo_by = (True, encounter.undo_by) if asked_by else (False, None)
        elif not (records := to_undo(held.game, locked.sequence, asked_by or held.seats)):
            raise Refusal("nothing_to_undo")
        elif asked_by or encounter.one_phone:
            # The next command brings a new seed, so any card that was seen is as good as shuffled back in.
            locked.supersede(records[0].sequence, chapter=locked.state.turn, reason="undo")
        else:
            encounter.undo_by, encounter.undo_at, encounter.undo_declined = held.seats[0], locked.sequence, False
        encounter.save(update_fields=["undo_by", "undo_at", "undo_declined"])


def export_encounter(key: str, write: Callable[[Encounter], None]) -> None:
    """`write` runs under the lock. What it writes shows both hands, so nothing can be undone afterwards."""
    held = seats_for(key)
    with lock_game(journal, held.game) as locked:
        if locked.state.phase != "over":
            raise NotAllowed(_("The file shows both hands, so it is only available when the encounter is over."))
        Encounter.objects.filter(pk=held.encounter.pk).update(exported=True, undo_by=None, undo_at=None)
        write(held.encounter)


@_rejecting_refusals()
def add_crew(session: SessionBase, crew: Crew) -> int:
    numbers = own_crews(session).keys()
    if len(numbers) >= MAX_CREWS:
        raise Refusal("too_many_crews", limit=MAX_CREWS)
    _store_crew(session, number := max(numbers, default=0) + 1, crew)
    return number


@_rejecting_refusals()
def load_crew(session: SessionBase, content: bytes) -> int:
    if len(content) > MAX_FILE_BYTES:
        raise Refusal("crew_too_big", limit=MAX_FILE_BYTES // 1000)
    try:
        return add_crew(session, read_crew(content, explain_refusal))
    except BadInput as fault:
        raise ActionRejected(str(fault), field="file") from None


@_rejecting_refusals()
def save_part(
    session: SessionBase, number: int, path: PartPath, values: Mapping[str, object], version: str | None = None
) -> None:
    """Change a part's own fields, or add the part. What it holds stays as it is."""
    levels = find_part(own_crews(session).get(number), path)
    require_version(version, fields_version(levels))
    _store_crew(session, number, crew_with(levels, levels[-1].with_values(values)))


@_rejecting_refusals()
def delete_part(session: SessionBase, number: int, path: PartPath, version: str | None = None) -> None:
    """With no path, the whole crew."""
    levels = find_part(own_crews(session).get(number), path)
    require_version(version, contents_version(levels))
    if path:
        _store_crew(session, number, crew_with(levels, None))
    else:
        session[CREWS] = {key: text for key, text in session[CREWS].items() if key != str(number)}


def _store_crew(session: SessionBase, number: int, crew: Crew) -> None:
    if len(text := msgspec.json.encode(crew)) > MAX_CREW_BYTES:
        raise Refusal("crew_too_big", limit=MAX_CREW_BYTES // 1000)
    session[CREWS] = {**session.get(CREWS, {}), str(number): text.decode()}


def _begin(opening: Opening) -> Game:
    with lock_game(journal, journal.create(opening)) as locked:
        locked.submit(_seeded(commands.Start()), chapter=locked.state.turn)
        return locked.game


def _seeded(command: Command) -> Command:
    return replace(command, seed=secrets.token_hex(16))


def _moved_on() -> str:
    return _("The table had already moved on, so that was not applied. This is how it stands.")
