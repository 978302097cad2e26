"""Starting games and playing them through the journal. Every coin and die of the site is thrown here."""

import secrets
from random import Random

from django.db import transaction

from estandarte.generals.bots import BOTS
from estandarte.generals.commands import Action, Command, FightOn
from estandarte.generals.events import Event
from estandarte.generals.game import apply, begin, chances, decide, fold, to_act
from estandarte.generals.state import SEATS, Opening, State
from estandarte.web.journal import Engine, Journal, LockedGame
from estandarte.web.journal.lock import lock_game
from estandarte.web.models import GeneralsSeat, GeneralsTable

journal: Journal[Opening, State, Command, Event] = Journal(
    "generals",
    Engine(opening=Opening, state=State, command=Command, event=Event, begin=begin, decide=decide, fold=fold),
)

dice: Random = secrets.SystemRandom()


class TableFull(Exception):
    """Both seats are taken."""


def start(opening: Opening, *players: GeneralsSeat) -> GeneralsTable:
    """`players` are one or two unsaved seats. With one, the game waits for somebody to sit down."""
    with transaction.atomic():
        table = GeneralsTable.objects.create(game=journal.create(opening))
        for player in players:
            sit_down(table, player)
    return table


def sit_down(table: GeneralsTable, player: GeneralsSeat) -> None:
    """Take the next seat. The coin is tossed when the second is taken."""
    with lock_game(journal, table.game) as session:
        taken = GeneralsSeat.objects.filter(table=table).count()
        if taken == len(SEATS):
            raise TableFull
        player.table, player.number = table, taken
        player.save()
        if player.number == SEATS[-1]:
            _let_chance_act(session)


def act(table: GeneralsTable, action: Action, *, expected: int | None = None, to_the_end: bool = False) -> State:
    """Play an action and the dice that it calls for, or with `to_the_end` all the rest of its battle."""
    with lock_game(journal, table.game) as session:
        session.submit(action, chapter=session.state.turn, expected=expected)
        _let_chance_act(session)
        while to_the_end and session.state.battle:
            session.submit(FightOn(action.seat), chapter=session.state.turn)
            _let_chance_act(session)
        return session.state


def let_computer_play(table: GeneralsTable) -> None:
    """Play until a person must act. It thinks outside the lock, so another request may get there first."""
    sequence, state = journal.head(table.game)
    bots = {seat.number: BOTS[seat.bot](Random(dice.getrandbits(64))) for seat in table.seats.all() if seat.bot}
    commands: list[Command] = []
    while (seat := to_act(state)) in bots or (commands and chances(state)):
        commands.append(dice.choice(chances(state)) if seat is None else bots[seat].choose(state))
        state = apply(state, commands[-1])
    if commands:
        with lock_game(journal, table.game) as session:
            for expected, command in enumerate(commands, sequence):
                session.submit(command, chapter=session.state.turn, expected=expected)


def _let_chance_act(session: LockedGame[State, Command, Event]) -> None:
    while outcomes := chances(session.state):
        session.submit(dice.choice(outcomes), chapter=session.state.turn)
