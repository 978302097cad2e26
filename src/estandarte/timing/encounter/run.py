"""The machine that works through an encounter's agenda until somebody has to decide.

Each kind of task has one handler. A handler that needs a decision calls `run.ask` before it changes anything. With no
answer at hand, that stops the run and leaves the task on the agenda; the next command runs the same handler again, and
`ask` returns the answer. A manual change in between therefore gets a freshly worded question.
"""

from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import Any, TypeVar, get_type_hints

from msgspec.structs import replace

from estandarte.refusal import Refusal
from estandarte.timing.cards import VALUE
from estandarte.timing.encounter.events import Event, Paused
from estandarte.timing.encounter.folding import apply
from estandarte.timing.encounter.state import Figure, State
from estandarte.timing.encounter.tasks import Ask, Progress, Question, Scene, Seat, Task

YES = "yes"
CHAIN_LIMIT = 100  # triggers and abilities that one action may set off

Handler = TypeVar("Handler", bound=Callable[..., None])
_HANDLERS: dict[type, Callable[..., None]] = {}


def handles(handler: Handler) -> Handler:
    """Register a function for the type of its `task` argument."""
    _HANDLERS[get_type_hints(handler)["task"]] = handler
    return handler


class _Undecided(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Run:
    def __init__(
        self, state: State, seed: str, answer: tuple[str, ...] | None = None, skip_forced: bool = False
    ) -> None:
        self.state = state
        self.agenda = list(state.progress.agenda)
        self.scenes = list(state.progress.scenes)
        self.chain = state.progress.chain
        self.lapsing = state.progress.lapsing
        self._events: list[Event] = []
        self._answer = answer
        self._seed = seed
        self._picks = 0
        self._skip_forced = skip_forced

    def finish(self) -> tuple[Event, ...]:
        progress = Progress()
        while self.state.phase != "over":
            task = self.agenda.pop()
            try:
                _HANDLERS[type(task)](self, task)
            except _Undecided as stop:
                progress = Progress(stop.question, (*self.agenda, task), tuple(self.scenes), self.chain, self.lapsing)
                break
            self._answer = None
        return (*self._events, Paused(progress))

    def emit(self, event: Event) -> None:
        self._events.append(event)
        self.state = apply(self.state, event)

    def then(self, *tasks: Task) -> None:
        """Do these next, in this order, before anything that was waiting."""
        self.agenda.extend(reversed(tasks))

    def ask(
        self, ask: Ask, seat: Seat, options: Iterable[str], least: int = 0, most: int = 1, **context: Any
    ) -> tuple[str, ...]:
        question = Question(ask, seat, tuple(options), least, most, **context)
        answer, self._answer = self._answer, None
        if answer is None:
            # Only the number of options counts, which is no secret: skipping never tells what a hand holds.
            if self._skip_forced and len(question.options) == least:
                return question.options
            raise _Undecided(question)
        _check(question, answer)
        return answer

    def ask_one(self, ask: Ask, seat: Seat, options: Iterable[str], **context: Any) -> str:
        """A choice that must be made. With one option, nobody is asked."""
        options = tuple(options)
        return options[0] if len(options) == 1 else self.ask(ask, seat, options, least=1, **context)[0]

    def offer(self, ask: Ask, seat: Seat, options: Iterable[str] = (YES,), **context: Any) -> str | None:
        """A choice that may be passed. With no option, nobody is asked."""
        options = tuple(options)
        return next(iter(self.ask(ask, seat, options, **context)), None) if options else None

    def pick(self, among: int) -> int:
        """A number below `among`. A hash, so that a seed gives the same cards on every Python."""
        self._picks += 1
        return int.from_bytes(sha256(f"{self._seed}/{self._picks}".encode()).digest()) % among

    @property
    def chain_stopped(self) -> bool:
        return self.chain > CHAIN_LIMIT

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def amend(self, **changes: Any) -> None:
        self.scenes[-1] = replace(self.scene, **changes)

    def figure(self, model: str) -> Figure:
        return self.state.figures[model]

    def seat_of(self, model: str) -> Seat:
        return self.figure(model).seat

    def on_table(self) -> dict[str, Figure]:
        return {name: figure for name, figure in self.state.figures.items() if not figure.removed}

    def may_spend_stone(self, model: str) -> bool:
        return self.figure(model).profile.stones and self.state.players[self.seat_of(model)].stones > 0


def _check(question: Question, answer: tuple[str, ...]) -> None:
    for index, choice in enumerate(answer):
        if choice not in question.options:
            if choice in VALUE and question.ask in (Ask.FLIP, Ask.CHEAT, Ask.DISCARD, Ask.DISCARD_DOWN):
                raise Refusal("card_elsewhere", card=choice)
            raise Refusal("not_an_option", given=choice)
        if choice in answer[:index]:
            raise Refusal("named_twice", given=choice)
    if not question.least <= len(answer) <= question.most:
        raise Refusal("wrong_count", least=question.least, most=question.most)
