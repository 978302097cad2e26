"""All that changes a game of Generals. Every coin and die of the site is thrown here."""

import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from random import Random

from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.utils.translation import gettext as _

from estandarte.generals.bots import BOTS
from estandarte.generals.commands import Action, Command, FightOn
from estandarte.generals.events import Event
from estandarte.generals.game import apply, chances, rematch_toss, to_act
from estandarte.generals.state import SEATS, Opening, State
from estandarte.narration.generals.refusals import explain_refusal
from estandarte.refusal import Refusal
from estandarte.web.generals.games import journal, move_to_take_back
from estandarte.web.generals.pushes import push_turn
from estandarte.web.generals.seats import (
    BORROWED_KEYS,
    KEYS,
    TIPS,
    GeneralsVisitor,
    can_meet_again,
    digest,
    is_among_guests,
)
from estandarte.web.journal import LockedGame, expiry
from estandarte.web.journal.lock import lock_game
from estandarte.web.journal.transfer import FAULTS
from estandarte.web.models import GeneralsSeat, GeneralsTable
from estandarte.web.rejections import ActionRejected, NotAllowed
from estandarte.web.versions import require_version

KEYS_KEPT = 200

dice: Random = secrets.SystemRandom()


@transaction.atomic
def start_game(visitor: GeneralsVisitor, opening: Opening, *names: str, bot: str = "") -> GeneralsTable:
    """The visitor takes a seat for each name, and any `bot` the next. With one taken, the game waits for a friend."""
    table, key = GeneralsTable.objects.create(game=journal.create(opening)), secrets.token_urlsafe(16)
    with lock_game(journal, table.game) as locked:
        for name in names:
            _fill_next_seat(locked, table, visitor.new_seat(name, key))
        if bot:
            _fill_next_seat(locked, table, GeneralsSeat(bot=bot))
    remember_key(visitor, table, key)
    return table


def take_seat(visitor: GeneralsVisitor, table: GeneralsTable, name: str) -> None:
    key = secrets.token_urlsafe(16)
    with lock_game(journal, table.game) as locked:
        table.refresh_from_db(fields=["is_cancelled"])
        if table.is_cancelled:
            raise ActionRejected(_("The challenge was cancelled before you accepted it."))
        if not visitor.seats_at(table):
            _fill_next_seat(locked, table, visitor.new_seat(name, key))
    remember_key(visitor, table, key)


def cancel_challenge(held: Collection[int], table: GeneralsTable) -> None:
    """The table stays, to tell whoever opens its link."""
    _require_player(held)
    with lock_game(journal, table.game):
        if table.seats.count() == len(SEATS):
            raise ActionRejected(_("The challenge has already been accepted. You can play, or resign."))
        table.is_cancelled = True
        table.save(update_fields=["is_cancelled"])


def offer_rematch(held: Collection[int], table: GeneralsTable) -> GeneralsTable:
    """Offer one, or accept the other player's offer. Gives the rematch if it has begun, and otherwise this table."""
    _require_player(held)
    with lock_game(journal, table.game) as locked:
        if begun := GeneralsTable.objects.filter(rematch_of=table).first():
            return begun
        with _refusals_in_words():
            toss = rematch_toss(locked.state)
        seats = list(GeneralsSeat.objects.filter(table=table))
        if not can_meet_again(seats):
            raise ActionRejected(_("The other seat has no player. Start a new game instead."))
        table.seats.update(rematch="")
        if not all(seat.number in held or seat.bot or seat.rematch == seat.Rematch.OFFERED for seat in seats):
            table.seats.filter(number__in=held).update(rematch=GeneralsSeat.Rematch.OFFERED)
            return table
        rematch = GeneralsTable.objects.create(game=journal.create(journal.opening(table.game)), rematch_of=table)
        for seat in seats:
            rematch.seats.create(
                number=seat.number, name=seat.name, bot=seat.bot, user_id=seat.user_id, key_digest=seat.key_digest
            )
        with lock_game(journal, rematch.game) as next_game:
            _submit(next_game, toss)
            push_turn(next_game, rematch, min(held))
        return rematch


def decline_rematch(held: Collection[int], table: GeneralsTable) -> None:
    """Turn down the other player's offer, or withdraw one's own."""
    _require_player(held)
    with lock_game(journal, table.game):
        if GeneralsTable.objects.filter(rematch_of=table).exists():
            raise ActionRejected(_("The rematch has already begun."))
        offers = table.seats.filter(rematch=GeneralsSeat.Rematch.OFFERED)
        was_offered = offers.exclude(number__in=held).exists()
        offers.update(rematch="")
        if was_offered:
            table.seats.filter(number__in=held).update(rematch=GeneralsSeat.Rematch.DECLINED)


def remember_key(visitor: GeneralsVisitor, table: GeneralsTable, key: str) -> bool:
    """Keep a key in this browser, if it opens a seat at the table. It never takes the place of the visitor's own."""
    opened = set(table.seats.filter(key_digest=digest(key)).values_list("number", flat=True))
    if not opened:
        return False
    held = visitor.seats_at(table)
    if not held:
        _keep_keys(visitor.session, BORROWED_KEYS if visitor.user else KEYS, {table.address: key})
    elif not opened & held:
        raise ActionRejected(_("That link opens your opponent’s seat. You keep your own."))
    return True


def pass_to_account(visitor: GeneralsVisitor) -> None:
    """Give the account the seats that the browser kept for a guest. Their links go on working."""
    if visitor.user is None or KEYS not in visitor.session:
        return
    keys: dict[str, str] = visitor.session[KEYS]
    own_tables = GeneralsTable.objects.filter(seats__user=visitor.user)
    guests = GeneralsSeat.objects.filter(key_digest__in=[digest(key) for key in keys.values()], user=None)
    guests.exclude(table__in=own_tables).update(user=visitor.user)
    passed = set(own_tables.values_list("address", flat=True))
    _keep_keys(visitor.session, BORROWED_KEYS, {address: key for address, key in keys.items() if address not in passed})
    del visitor.session[KEYS]


def play(
    held: Collection[int], table: GeneralsTable, action: Action, version: str | None = None, *, to_the_end: bool = False
) -> State:
    """Play an action and its dice, or with `to_the_end` all the rest of its battle. The version is the sequence."""
    _require_player({action.seat}.intersection(held))
    with lock_game(journal, table.game) as locked:
        _require_sequence(locked, version)
        _submit(locked, action)
        _let_chance_act(locked)
        while to_the_end and locked.state.battle:
            _submit(locked, FightOn(action.seat))
            _let_chance_act(locked)
        push_turn(locked, table, action.seat)
        return locked.state


def take_back(held: Collection[int], table: GeneralsTable, version: str | None = None) -> None:
    """The move stays in the journal, superseded."""
    _require_player(held)
    with lock_game(journal, table.game) as locked:
        _require_sequence(locked, version)
        move = move_to_take_back(table.game, locked.state)
        if move is None or to_act(locked.state) not in held:
            reason = _("You have no move to take back. A move stands once dice are rolled or the turn ends.")
            raise ActionRejected(reason, rule="take_back")
        locked.supersede(move.sequence, chapter=locked.state.turn)


def let_computer_play(held: Collection[int], table: GeneralsTable) -> None:
    """Play until a person must act. It thinks outside the lock, and does nothing if another request gets in first."""
    _require_player(held)
    sequence, state = journal.head(table.game)
    bots = {seat.number: BOTS[seat.bot](Random(dice.getrandbits(64))) for seat in table.seats.all() if seat.bot}
    commands: list[Command] = []
    while (seat := to_act(state)) in bots or (commands and chances(state)):
        commands.append(dice.choice(chances(state)) if seat is None else bots[seat].choose(state))
        state = apply(state, commands[-1])
    with lock_game(journal, table.game) as locked:
        if locked.sequence == sequence:
            for command in commands:
                _submit(locked, command)


def delete_abandoned() -> None:
    for game in list(expiry.idle_games(journal.kind)):
        with suppress(*FAULTS), lock_game(journal, game) as locked:  # a damaged one is left for `verify`
            seats = GeneralsSeat.objects.filter(table__game=game)
            expiry.settle(game, is_abandoned=not locked.state.result and is_among_guests(seats))


def show_tips(session: SessionBase, wanted: bool) -> None:
    session[TIPS] = wanted


def export_game(table: GeneralsTable, write: Callable[[GeneralsTable], None]) -> None:
    """Anyone who has its address may keep a finished game. `write` runs under the lock."""
    with lock_game(journal, table.game) as locked:
        if not locked.state.result:
            raise NotAllowed(_("A game can be downloaded when it is over."))
        write(table)


def _require_player(held: Collection[int]) -> None:
    if not held:
        raise NotAllowed(_("Only the two players can play this game."))


def _require_sequence(locked: LockedGame[State, Command, Event], version: str | None) -> None:
    moved_on = _("The game had moved on, so that was not played. This is how it stands now.")
    require_version(version, str(locked.sequence), moved_on)


def _keep_keys(session: SessionBase, name: str, keys: dict[str, str]) -> None:
    session[name] = dict(list((session.get(name, {}) | keys).items())[-KEYS_KEPT:])


def _fill_next_seat(locked: LockedGame[State, Command, Event], table: GeneralsTable, seat: GeneralsSeat) -> None:
    """The coin is tossed when the second is taken."""
    if (taken := GeneralsSeat.objects.filter(table=table).count()) == len(SEATS):
        raise ActionRejected(_("Somebody else has taken the seat. You can watch, or start a game of your own."))
    seat.table, seat.number = table, taken
    seat.save()
    if seat.number == SEATS[-1]:
        _let_chance_act(locked)
        push_turn(locked, table, seat.number)


def _let_chance_act(locked: LockedGame[State, Command, Event]) -> None:
    while outcomes := chances(locked.state):
        _submit(locked, dice.choice(outcomes))


def _submit(locked: LockedGame[State, Command, Event], command: Command) -> None:
    with _refusals_in_words():
        locked.submit(command, chapter=locked.state.turn)


@contextmanager
def _refusals_in_words() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise ActionRejected(explain_refusal(refusal), code=refusal.code, rule=refusal.rule) from None
