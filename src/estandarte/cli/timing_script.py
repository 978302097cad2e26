"""Running the script of `estandarte timing play`."""

from pathlib import Path
from random import Random
from typing import Any

from msgspec.structs import asdict, replace

from estandarte.cli.console import reading
from estandarte.formats import documents
from estandarte.formats.documents import SCRIPT_LIMITS, Misplaced, convert, read_document
from estandarte.formats.timing import EncounterScript, HandChange, placing
from estandarte.narration.timing.questions import CARD_QUESTIONS, question_text
from estandarte.narration.timing.refusals import explain_refusal
from estandarte.narration.timing.samples import sample_crews
from estandarte.refusal import Refusal
from estandarte.timing.cards import read_cards
from estandarte.timing.crews import Crew, check_crew
from estandarte.timing.encounter import Command, Entrant, Event, Opening, State, begin, commands, decide, fold
from estandarte.timing.encounter.autoplay import any_decision
from estandarte.timing.encounter.run import YES
from estandarte.timing.encounter.tasks import Question, Seat

PASS = ("pass", "no")


def play(file: Path, finish: bool) -> tuple[State, list[Event]]:
    with reading(file) as content, placing(content, explain_refusal):
        script = read_document(content, EncounterScript, SCRIPT_LIMITS)
        one, two = (
            Entrant(player.name, _crew(player.crew, file.parent, ("players", seat, "crew")))
            for seat, player in enumerate(script.players)
        )
        state = begin(Opening((one, two), script.cards, script.reading))
        events = list(decide(state, commands.Start(seed=str(script.seed))))
        state = fold(state, events)
        for index, line in enumerate(script.decisions):
            at = ("decisions", index)
            try:
                happened = decide(state, replace(_command(state, line, at), seed=f"{script.seed}/{index}"))
            except Refusal as refusal:
                raise Misplaced(at, f"{explain_refusal(refusal)} {_expected(state)}".strip()) from None
            events += happened
            state = fold(state, happened)
    dice = Random(script.seed)
    while finish and state.question:
        events += (happened := decide(state, any_decision(state.question, dice)))
        state = fold(state, happened)
    return state, events


def _crew(given: Any, folder: Path, at: documents.Path) -> Crew:
    if not isinstance(given, str):
        return convert(given, Crew, at)
    if given in (samples := sample_crews()):
        return samples[given]
    if not given.lower().endswith((".yaml", ".yml", ".json")) or "\0" in given:
        raise Misplaced(at, f"“{given}” is neither a .yaml or .json file nor a sample crew: {', '.join(samples)}.")
    with reading(folder / given) as content, placing(content, explain_refusal):
        check_crew(crew := read_document(content, Crew, SCRIPT_LIMITS))
    return crew


def _command(state: State, line: dict[str, Any], at: documents.Path) -> Command:
    names = [player.name for player in state.players]
    if len(line) != 1:
        raise Misplaced(at, f"write one player and their answer, as in “{names[0]}: pass”.")
    ((name, answer),) = line.items()
    if name not in names:
        raise Refusal("unknown_player", given=name, known=", ".join(names))
    if isinstance(answer, dict):
        return _by_hand(names.index(name), convert(answer, HandChange, (*at, name)), at)
    return commands.Decide(names.index(name), _choice(state.question, answer))


def _choice(question: Question | None, answer: object) -> tuple[str, ...]:
    if isinstance(answer, bool):
        answer = YES if answer else PASS[0]
    choice = tuple(map(str, answer if isinstance(answer, list) else [answer]))
    if question is None or (answer in PASS and answer not in question.options):
        return ()
    return read_cards(choice, "") if question.ask in CARD_QUESTIONS else choice


def _by_hand(seat: Seat, change: HandChange, at: documents.Path) -> Command:
    given = {key for key, value in asdict(change).items() if value is not None and value is not False} - {"value"}
    if change.model and change.wounds is not None and len(given) == 2:
        return commands.SetWounds(seat, change.model, change.wounds)
    if change.model and change.condition and len(given) == 2:
        return commands.SetCondition(seat, change.model, change.condition, change.value)
    if given and given <= {"stones", "points", "action_points"}:
        return commands.SetCounters(seat, change.stones, change.points, change.action_points)
    if change.discard and len(given) == 1:
        return commands.DiscardCard(seat, *read_cards([change.discard], ""))
    if given in ({"draw"}, {"concede"}):
        return commands.DrawCard(seat) if change.draw else commands.Concede(seat)
    raise Misplaced(
        at,
        "a change by hand is one of: model with wounds; model with condition and value; "
        "stones, points or action_points; draw; discard; concede.",
    )


def _expected(state: State) -> str:
    if (question := state.question) is None:
        return ""
    options = ", ".join((*question.options, *(PASS[:1] if not question.least else ())))
    return f"{state.players[question.seat].name} is asked: “{question_text(question).prompt}” The options: {options}."
