"""What `estandarte timing` prints, for people and as JSON."""

import re
import textwrap
from collections.abc import Sequence
from fractions import Fraction

import msgspec

from estandarte.narration.timing.log import log_lines
from estandarte.narration.timing.odds import assumptions, duel_side_name, stone_name
from estandarte.narration.timing.questions import option_name, question_text
from estandarte.narration.timing.rulings import Ruling, TimelinePlace, ruling_marks
from estandarte.narration.timing.terms import card_names, condition_name, decimal, percent, suit_names
from estandarte.timing.encounter import Event, State, View, view
from estandarte.timing.odds import Odds, Outcome
from estandarte.timing.order import Group

WIDTH = 100
BAR = 40


def group_answer(group: Group, line: TimelinePlace) -> dict[str, object]:
    return {**msgspec.structs.asdict(group), "why": [ruling._asdict() for ruling in line.rulings]}


def print_timeline(lines: Sequence[TimelinePlace]) -> None:
    _say("Malifaux, second edition: the order of effects\n")
    if not lines:
        _say("There is nothing to resolve.")
    for number, line in enumerate(lines, 1):
        for index, item in enumerate(line.items):
            _say(f"{'' if index else f'{number}.':<4}{item.name}" + (f" - {item.detail}" if item.detail else ""))
        if line.choice:
            _say(f"    {line.choice}.")
        _print_rulings(line.rulings)
    used = {ruling.mark for line in lines for ruling in line.rulings}
    _say("".join(f"\n[{name}] {meaning}" for mark, (name, meaning) in ruling_marks().items() if mark in used))


def odds_answer(odds: Odds) -> dict[str, object]:
    triggers = [
        {"side": row.side, "suits": row.suits, "available": str(row.available), "with_win": str(row.with_win)}
        for row in odds.triggers
    ]
    stones = [{"side": row.side, "buys": row.buys, "suit": row.suit, **_outcome(row.outcome)} for row in odds.stones]
    return {**_outcome(odds.outcome), "triggers": triggers, "soulstones": stones}


def print_odds(odds: Odds) -> None:
    outcome = odds.outcome
    _say(f"Success: {_chance(outcome.success)}")
    if outcome.damage:
        _say(f"\nDamage, {decimal(outcome.mean_damage)} on average:")
        for amount, chance in outcome.damage.items():
            _say(f"  {amount:>3} {'#' * round(chance * BAR):<{BAR}} {_chance(chance)}")
    if odds.triggers:
        _say(f"\n{'Triggers:':<34}{'has the suits':>14}{'and wins':>10}")
    for row in odds.triggers:
        name = f"{duel_side_name(row.side)}, {suit_names(row.suits)}"
        _say(f"  {name:<32}{percent(row.available):>14}{percent(row.with_win):>10}")
    if odds.stones:
        _say("\nWith a soulstone:")
    for stone in odds.stones:
        change = percent(stone.outcome.success - outcome.success, signed=True)
        damage = f", average damage {decimal(stone.outcome.mean_damage)}" if outcome.damage else ""
        _say(f"  {stone_name(stone)}: success {percent(stone.outcome.success)} ({change}){damage}")
    _say("\nThe figures assume:")
    _print_rulings(assumptions())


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
        _say({"phase": "\n", "heading": "  "}.get(line.style, "    ") + line.text)
    for seat, player in enumerate(seen.players):
        _say(f"\n{player.name}: victory points {player.points}, soulstones {player.stones}, hand {player.held}")
        if player.hand:
            _say(f"  Hand: {card_names(player.hand)}")
        for name, figure in seen.figures.items():
            if figure.seat == seat:
                wounds = "removed" if figure.removed else f"{figure.wounds}/{figure.profile.wounds}"
                carried = "".join(f", {condition_name(one)} {value}" for one, value in figure.conditions.items())
                _say(f"  {name}: {wounds}{carried}")
    if question := seen.question:
        words = question_text(question)
        _say(f"\nNext, {seen.players[question.seat].name}: {words.prompt}")
        for option in question.options:
            meaning = option_name(question, option)
            _say(f"  {option}" + ("" if meaning == option else f" - {meaning}"))
        if not question.least:
            _say(f"  pass - {words.decline}")


def _next_to_decide(state: State, events: Sequence[Event]) -> View:
    return view(state, state.question.seat if state.question else None, events)


def _outcome(outcome: Outcome) -> dict[str, object]:
    if outcome.damage is None:
        return {"success": str(outcome.success)}
    return {"success": str(outcome.success), "damage": {amount: str(one) for amount, one in outcome.damage.items()}}


def _chance(chance: Fraction) -> str:
    return f"{percent(chance)} ({chance})"


def _print_rulings(rulings: Sequence[Ruling]) -> None:
    for ruling in rulings:
        _say(textwrap.fill(f"[{ruling.label}] {ruling.text}", WIDTH, initial_indent=" " * 6, subsequent_indent=" " * 8))


def _say(text: str) -> None:
    """Names come from files, and must not be able to drive the terminal."""
    print(re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text))
