"""All that changes an encounter, a tracked game or a crew. Whoever has a key acts for it; a crew is its owner's."""

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import timedelta

import msgspec
from django.db import transaction
from django.db.models import Q, Sum
from django.db.models.functions import Length
from django.utils.translation import gettext as _
from msgspec.structs import replace

from estandarte.formats.errors import BadInput
from estandarte.formats.timing import read_crew
from estandarte.narration.timing.refusals import explain_refusal
from estandarte.refusal import Refusal
from estandarte.timing import tracker
from estandarte.timing.crews import Crew
from estandarte.timing.encounter import Command, Entrant, Opening, commands
from estandarte.timing.encounter.state import SEATS
from estandarte.web import clock
from estandarte.web.journal import expiry
from estandarte.web.journal.lock import lock_game
from estandarte.web.journal.transfer import FAULTS
from estandarte.web.models import Encounter, Game, MalifauxCollection, TrackedGame
from estandarte.web.rejections import ActionRejected, NotAllowed
from estandarte.web.timing import encounters
from estandarte.web.timing.crew_parts import (
    PartPath,
    contents_version,
    crew_with,
    fields_version,
    find_part,
    without_part,
)
from estandarte.web.timing.encounters import HeldSeats, Offer, journal, seats_for, to_undo, undo_version
from estandarte.web.timing.visitor import (
    CREW_HISTORIES,
    CREWS,
    ENCOUNTER_KEYS,
    TRACKER_KEYS,
    MalifauxVisitor,
    SavedCrew,
    Storage,
    read_crews,
    write_crews,
)
from estandarte.web.versions import require_version

INVITATION_LIFE = timedelta(days=7)
TRACKED_GAME_LIFE = timedelta(days=365)
MAX_ENCOUNTER_KEYS = 50
MAX_CREWS = 8
MAX_ACCOUNT_CREWS = 40
MAX_CREW_BYTES = 48_000
MAX_FILE_BYTES = 200_000
_KEY_LISTS = (ENCOUNTER_KEYS, TRACKER_KEYS)


@contextmanager
def _rejecting_refusals() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise ActionRejected(explain_refusal(refusal), code=refusal.code, rule=refusal.rule) from None


@_rejecting_refusals()
@transaction.atomic
def start_on_one_phone(visitor: MalifauxVisitor, opening: Opening) -> HeldSeats:
    return remember_key(visitor, Encounter.objects.create(game=_begin(opening), one_phone=True).host_key)


@transaction.atomic
def invite(visitor: MalifauxVisitor, offer: Offer) -> HeldSeats:
    Encounter.objects.filter(game=None, created_at__lt=clock.now() - INVITATION_LIFE).delete()
    return remember_key(visitor, Encounter.objects.create(offer=msgspec.json.encode(offer).decode()).host_key)


@_rejecting_refusals()
@transaction.atomic
def accept_invitation(visitor: MalifauxVisitor, invitation: str, guest: Entrant) -> HeldSeats:
    """An invitation works once, so the host cannot use it to peek."""
    encounter = Encounter.objects.select_for_update().filter(invitation=invitation, game=None).first()
    if encounter is None:
        raise ActionRejected(_("That seat is taken"))
    offer = encounters.offer_of(encounter)
    encounter.game, encounter.offer = _begin(Opening((offer.host, guest), offer.cards, offer.reading)), ""
    encounter.save()
    return remember_key(visitor, encounter.guest_key)


def remember_key(visitor: MalifauxVisitor, key: str) -> HeldSeats:
    with _changing(visitor) as storage:
        _add_keys(storage, ENCOUNTER_KEYS, [key])
    return seats_for(key)


def delete_abandoned() -> None:
    """Encounters that are unfinished, and in no account's list."""
    for encounter in list(Encounter.objects.filter(game__in=expiry.idle_games(journal.kind)).select_related("game")):
        assert encounter.game is not None
        is_theirs = Q(contents__icontains=encounter.host_key) | Q(contents__icontains=encounter.guest_key)
        is_listed = MalifauxCollection.objects.filter(is_theirs).exists()
        with suppress(*FAULTS), lock_game(journal, encounter.game) as locked:  # a damaged one is left for `verify`
            expiry.settle(encounter.game, is_abandoned=locked.state.phase != "over" and not is_listed)


def pass_to_account(visitor: MalifauxVisitor) -> None:
    """Move what the browser kept for a guest into the account. No crew is left behind, even past the limit."""
    session = visitor.session
    if visitor.user is None or not any(name in session for name in (CREWS, *_KEY_LISTS)):
        return
    with _changing(visitor) as storage:
        crews, brought = read_crews(storage), read_crews(session)
        had = list(crews.values())
        for number, saved in brought.items():
            if saved not in had:  # another request of this browser may have got here first
                crews[max(*crews, *brought) + 1 if number in crews else number] = saved
        write_crews(storage, crews)
        for name in _KEY_LISTS:
            _add_keys(storage, name, session.get(name, []))
    for key in (CREWS, CREW_HISTORIES, *_KEY_LISTS):
        session.pop(key, None)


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
        author = locked.state.players[command.seat].name
        locked.submit(_for_the_table(command), author=author, chapter=locked.state.turn)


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


@transaction.atomic
def join_tracked_game(visitor: MalifauxVisitor, key: str, sheet: tracker.Sheet) -> tracker.Sheet:
    """Put the game on the visitor's list. If the site has no copy of it, or no longer has one, this is the copy."""
    TrackedGame.objects.filter(changed_at__lt=clock.now() - TRACKED_GAME_LIFE).delete()
    TrackedGame.objects.get_or_create(key=key)
    whole = write_tracked_game(key, sheet)
    with _changing(visitor) as storage:
        _add_keys(storage, TRACKER_KEYS, [key])
    return whole


@_rejecting_refusals()
@transaction.atomic
def write_tracked_game(key: str, cells: tracker.Sheet) -> tracker.Sheet:
    """Merge a phone's cells into the site's copy, and give the whole of it."""
    game = TrackedGame.objects.select_for_update().filter(key=key).first()
    if game is None:
        raise NotAllowed(_("This game has not reached the site."))
    sheet = tracker.merged(msgspec.json.decode(game.sheet, type=tracker.Sheet), tracker.checked(cells))
    game.sheet, game.changed_at = msgspec.json.encode(sheet).decode(), clock.now()
    game.save()
    return sheet


@_rejecting_refusals()
def add_crew(visitor: MalifauxVisitor, crew: Crew) -> int:
    with _changing(visitor) as storage:
        numbers = read_crews(storage).keys()
        if len(numbers) >= (limit := MAX_ACCOUNT_CREWS if visitor.user else MAX_CREWS):
            raise Refusal("too_many_account_crews" if visitor.user else "too_many_crews", limit=limit)
        _store_crew(storage, number := max(numbers, default=0) + 1, SavedCrew(crew, secrets.token_hex(8)))
    return number


@_rejecting_refusals()
def load_crew(visitor: MalifauxVisitor, content: bytes) -> int:
    if len(content) > MAX_FILE_BYTES:
        raise Refusal("crew_too_big", limit=MAX_FILE_BYTES // 1000)
    try:
        return add_crew(visitor, read_crew(content, explain_refusal))
    except BadInput as fault:
        raise ActionRejected(str(fault), field="file") from None


@_rejecting_refusals()
def save_part(
    visitor: MalifauxVisitor, number: int, path: PartPath, values: Mapping[str, object], version: str | None = None
) -> None:
    """Change a part's own fields, or add the part. What it holds stays as it is."""
    with _changing(visitor) as storage:
        levels = find_part(read_crews(storage).get(number), path, version)
        require_version(version, fields_version(levels))
        _store_crew(storage, number, crew_with(levels, levels[-1].with_values(values)))


@_rejecting_refusals()
def delete_part(visitor: MalifauxVisitor, number: int, path: PartPath, version: str | None = None) -> None:
    """With no path, the whole crew."""
    with _changing(visitor) as storage:
        crews = read_crews(storage)
        levels = find_part(crews.get(number), path, version)
        require_version(version, contents_version(levels))
        if path:
            _store_crew(storage, number, without_part(levels))
        else:
            del crews[number]
            write_crews(storage, crews)


@contextmanager
def _changing(visitor: MalifauxVisitor) -> Iterator[Storage]:
    if visitor.user is None:
        yield visitor.session
        return
    with transaction.atomic():
        collection, _created = MalifauxCollection.objects.select_for_update().get_or_create(user=visitor.user)
        yield collection.contents
        collection.save()


def _add_keys(storage: Storage, name: str, keys: list[str]) -> None:
    storage[name] = list(dict.fromkeys([*keys, *storage.get(name, [])]))[:MAX_ENCOUNTER_KEYS]


def _store_crew(storage: Storage, number: int, saved: SavedCrew) -> None:
    if len(msgspec.json.encode(saved.crew)) + sum(map(len, saved.deleted)) > MAX_CREW_BYTES:
        raise Refusal("crew_too_big", limit=MAX_CREW_BYTES // 1000)
    write_crews(storage, read_crews(storage) | {number: saved})


def _begin(opening: Opening) -> Game:
    with lock_game(journal, journal.create(opening)) as locked:
        locked.submit(_for_the_table(commands.Start()), chapter=locked.state.turn)
        return locked.game


def _for_the_table(command: Command) -> Command:
    return replace(command, seed=secrets.token_hex(16), skip_forced=True)


def _moved_on() -> str:
    return _("The table had already moved on, so that was not applied. This is how it stands.")
