"""What `estandarte timing` prints, for people and as JSON."""

import re
import textwrap
from collections.abc import Sequence

import msgspec

from estandarte.narration.timing.editions import EditionWords
from estandarte.narration.timing.log import log_lines
from estandarte.narration.timing.questions import option_name, question_text
from estandarte.narration.timing.rulings import Ruling, TimelinePlace
from estandarte.narration.timing.terms import card_names, condition_name
from estandarte.timing.encounter import Event, State, View, view
from estandarte.timing.order import Group

WIDTH = 100


def group_answer(group: Group, line: TimelinePlace) -> dict[str, object]:
    return {**msgspec.structs.asdict(group), "why": [ruling._asdict() for ruling in line.rulings]}


def print_timeline(words: EditionWords, lines: Sequence[TimelinePlace], left_out: Sequence[tuple[str, Ruling]]) -> None:
    say(f"Malifaux, {words.name}: the order of effects\n")
    if not lines:
        say("There is nothing to resolve.")
    for number, line in enumerate(lines, 1):
        for index, item in enumerate(line.items):
            say(f"{'' if index else f'{number}.':<4}{item.name}" + (f" - {item.detail}" if item.detail else ""))
        if line.choice:
            say(f"    {line.choice}.")
        print_rulings(line.rulings)
    for name, ruling in left_out:
        say(f"{'-':<4}{name}")
        print_rulings([ruling])
    used = {ruling.mark for line in lines for ruling in line.rulings} | {ruling.mark for _name, ruling in left_out}
    say("".join(f"\n[{name}] {meaning}" for mark, (name, meaning) in words.marks if mark in used))


def encounter_answer(state: State, events: Sequence[Event]) -> dict[str, object]:
    seen, names = _next_to_decide(state, events), [player.name for player in state.players]
    question = seen.question and {
        **msgspec.structs.asdict(seen.question),
        "player": names[seen.question.seat],
        "prompt": question_text(seen.question).prompt,
    }
    models = {
        name: {"player": names[one.seat], "wounds": one.wounds, "conditions": one.conditions, "removed": one.removed}
        for name, one in seen.figures.items()
    }
    return {
        "turn": seen.turn,
        "phase": seen.phase,
        "winner": None if seen.winner is None else names[seen.winner],
        "players": {name: view(state, seat).players[seat] for seat, name in enumerate(names)},
        "models": models,
        "question": question,
        "events": seen.log,
        "log": [line.text for line in log_lines(seen)],
    }


def print_encounter(state: State, events: Sequence[Event]) -> None:
    seen = _next_to_decide(state, events)
    for line in log_lines(seen):
        say({"phase": "\n", "heading": "  "}.get(line.style, "    ") + line.text)
    for seat, player in enumerate(seen.players):
        say(f"\n{player.name}: victory points {player.points}, soulstones {player.stones}, hand {player.held}")
        if player.hand:
            say(f"  Hand: {card_names(player.hand)}")
        for name, figure in seen.figures.items():
            if figure.seat == seat:
                wounds = "removed" if figure.removed else f"{figure.wounds}/{figure.profile.wounds}"
                carried = "".join(f", {condition_name(one)} {value}" for one, value in figure.conditions.items())
                say(f"  {name}: {wounds}{carried}")
    if question := seen.question:
        words = question_text(question)
        say(f"\nNext, {seen.players[question.seat].name}: {words.prompt}")
        for option in question.options:
            meaning = option_name(question, option)
            say(f"  {option}" + ("" if meaning == option else f" - {meaning}"))
        if not question.least:
            say(f"  pass - {words.decline}")


def _next_to_decide(state: State, events: Sequence[Event]) -> View:
    return view(state, state.question.seat if state.question else None, events)


def print_rulings(rulings: Sequence[Ruling]) -> None:
    for ruling in rulings:
        say(f"      [{ruling.label}] {ruling.text}", wrap=8)


def say(text: str, wrap: int = 0) -> None:
    """`wrap` breaks a long line, and indents the rest by that much."""
    text = re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text)  # a name from a file must not drive the terminal
    print(textwrap.fill(text, WIDTH, subsequent_indent=" " * wrap) if wrap else text)
