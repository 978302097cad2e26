"""All that changes a game of Generals. Every coin and die of the site is thrown here."""

import secrets
from collections.abc import Callable, Collection
from random import Random

from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.utils.translation import gettext as _

from estandarte.generals.bots import BOTS
from estandarte.generals.commands import Action, Command, FightOn
from estandarte.generals.events import Event
from estandarte.generals.game import apply, chances, to_act
from estandarte.generals.state import SEATS, Opening, State
from estandarte.narration.generals.refusals import explain_refusal
from estandarte.refusal import Refusal
from estandarte.web.generals.games import journal
from estandarte.web.generals.seats import BORROWED_KEYS, KEYS, TIPS, GeneralsVisitor, digest
from estandarte.web.journal import LockedGame
from estandarte.web.journal.lock import lock_game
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
        if not visitor.seats_at(table):
            _fill_next_seat(locked, table, visitor.new_seat(name, key))
    remember_key(visitor, table, key)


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
    if action.seat not in held:
        raise NotAllowed(_("Only the two players can play this game."))
    with lock_game(journal, table.game) as locked:
        moved_on = _("The game had moved on, so that was not played. This is how it stands now.")
        require_version(version, str(locked.sequence), moved_on)
        _submit(locked, action)
        _let_chance_act(locked)
        while to_the_end and locked.state.battle:
            _submit(locked, FightOn(action.seat))
            _let_chance_act(locked)
        return locked.state


def let_computer_play(held: Collection[int], table: GeneralsTable) -> None:
    """Play until a person must act. It thinks outside the lock, and does nothing if another request gets in first."""
    if not held:
        raise NotAllowed(_("Only the two players can play this game."))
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


def show_tips(session: SessionBase, wanted: bool) -> None:
    session[TIPS] = wanted


def export_game(table: GeneralsTable, write: Callable[[GeneralsTable], None]) -> None:
    """Anyone who has its address may keep a finished game. `write` runs under the lock."""
    with lock_game(journal, table.game) as locked:
        if not locked.state.result:
            raise NotAllowed(_("A game can be downloaded when it is over."))
        write(table)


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


def _let_chance_act(locked: LockedGame[State, Command, Event]) -> None:
    while outcomes := chances(locked.state):
        _submit(locked, dice.choice(outcomes))


def _submit(locked: LockedGame[State, Command, Event], command: Command) -> None:
    try:
        locked.submit(command, chapter=locked.state.turn)
    except Refusal as refusal:
        raise ActionRejected(explain_refusal(refusal), code=refusal.code, rule=refusal.rule) from None
