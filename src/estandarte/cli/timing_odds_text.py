"""What `estandarte timing odds` prints for each edition, for people and as JSON."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from estandarte.cli.timing_text import print_rulings, say
from estandarte.narration.timing.editions import words_of
from estandarte.narration.timing.fourth_odds import Advice, odds_report
from estandarte.narration.timing.odds import duel_side_name, stone_name
from estandarte.narration.timing.terms import card_name, decimal, percent, suit_names
from estandarte.timing.editions import FOURTH, SECOND, AnyOdds, Edition
from estandarte.timing.fourth import odds as fourth
from estandarte.timing.fourth.advice import CheatOption
from estandarte.timing.fourth.duel import Outcome as FourthOutcome
from estandarte.timing.odds import Odds, Outcome

BAR = 40


class _Particulars(NamedTuple):
    """What an edition adds to the success, the damage and the triggers."""

    answer: Callable[[Any], dict[str, object]]
    show: Callable[[Any], None]


def odds_answer(edition: Edition, odds: AnyOdds) -> dict[str, object]:
    triggers = [
        {"side": row.side, "suits": row.suits, "available": str(row.available), "with_win": str(row.with_win)}
        for row in odds.triggers
    ]
    return {**_outcome(odds.outcome), "triggers": triggers, **_PARTICULARS[edition].answer(odds)}


def print_odds(edition: Edition, odds: AnyOdds) -> None:
    outcome = odds.outcome
    say(f"Success: {_chance(outcome.success)}")
    if outcome.damage:
        _print_chart(f"Damage, {decimal(outcome.mean_damage)} on average:", outcome.damage)
    if odds.triggers:
        say(f"\n{'Triggers:':<34}{'has the suits':>14}{'and wins':>10}")
    for row in odds.triggers:
        name = f"{duel_side_name(row.side)}, {suit_names(row.suits)}"
        say(f"  {name:<32}{percent(row.available):>14}{percent(row.with_win):>10}")
    _PARTICULARS[edition].show(odds)
    words = words_of(edition)
    say(f"\nThe figures are for the {words.name}, and assume:")
    print_rulings(words.assumptions())


def _second_answer(odds: Odds) -> dict[str, object]:
    stones = [{"side": row.side, "buys": row.buys, "suit": row.suit, **_outcome(row.outcome)} for row in odds.stones]
    return {"soulstones": stones}


def _print_second(odds: Odds) -> None:
    if odds.stones:
        say("\nWith a soulstone:")
    for stone in odds.stones:
        change = percent(stone.outcome.success - odds.outcome.success, signed=True)
        damage = f", average damage {decimal(stone.outcome.mean_damage)}" if odds.outcome.damage else ""
        say(f"  {stone_name(stone)}: success {percent(stone.outcome.success)} ({change}){damage}")


def _fourth_answer(odds: fourth.Odds) -> dict[str, object]:
    answer = _fourth_outcome(odds.outcome)
    if odds.kills:
        answer["kills"] = list(map(str, odds.kills))
    if empower := odds.empower:
        answer["empower"] = {
            "side": empower.side,
            "best": empower.best,
            "best_for_damage": empower.best_for_damage,
            "options": [{"card": option.card, **_fourth_outcome(option.outcome)} for option in empower.options],
        }
    if cheat := odds.cheat:
        answer["cheat"] = {
            "side": cheat.side,
            "may_cheat": cheat.may_cheat,
            "best": cheat.best,
            "best_for_damage": cheat.best_for_damage,
            "options": list(map(_cheat_option, cheat.options)),
        }
    return answer


def _print_fourth(odds: fourth.Odds) -> None:
    report = odds_report(odds, defending=bool(odds.empower and odds.empower.side == "defender"))
    _print_chart("Raises:", odds.outcome.raises)
    if odds.kills:
        say("\nA kill:")
        for attacks, chance in report["kills"]:
            say(f"  {attacks:<20}{chance:>7}")
        say(f"  {report['kills_assume']}", wrap=2)
    if report["empower"]:
        _print_empowering(report["empower"], ("you win", "you cheat", "damage"))
    if report["cheats"]:
        say("\nThe card that you cheat, if the flip loses:")
        for card, chance in report["cheats"]:
            say(f"  {card_name(card):<20}{chance:>7}")
    if advice := report["cheat"]:
        _print_verdict(advice)
        for option in advice.options:
            say(f"  {'*' if option.is_best else ' '} {option.name}: {option.figures[0]}")
            for line in option.figures[1:]:
                say(f"        {line}", wrap=8)


def _print_verdict(advice: Advice) -> None:
    say(" ".join((f"\n{advice.verdict}.", *advice.notes)))


def _print_empowering(advice: Advice, headings: Sequence[str]) -> None:
    _print_verdict(advice)
    if advice.options:
        say(" " * 22 + "".join(f"{heading:>11}" for heading in headings[: len(advice.options[0].figures)]))
    for option in advice.options:
        figures = "".join(f"{figure:>11}" for figure in option.figures)
        say(f"  {'*' if option.is_best else ' '} {option.name:<18}{figures}")


def _print_chart(title: str, chances: Mapping[int, Fraction]) -> None:
    say(f"\n{title}")
    for amount, chance in chances.items():
        say(f"  {amount:>3} {'#' * round(chance * BAR):<{BAR}} {_chance(chance)}")


def _outcome(outcome: Outcome) -> dict[str, object]:
    if outcome.damage is None:
        return {"success": str(outcome.success)}
    return {"success": str(outcome.success), "damage": _as_text(outcome.damage)}


def _fourth_outcome(outcome: FourthOutcome) -> dict[str, object]:
    return {**_outcome(outcome), "raises": _as_text(outcome.raises), "cheats": _as_text(outcome.cheats)}


def _cheat_option(option: CheatOption) -> dict[str, object]:
    reversal = option.reversal and {
        "side": option.reversal.side,
        "cards": option.reversal.cards,
        "unseen": option.reversal.unseen,
        "chance": None if option.reversal.chance is None else str(option.reversal.chance),
    }
    return {
        "card": option.card,
        **option.result._asdict(),
        "kills": option.kills,
        "triggers": option.triggers,
        "reversal": reversal,
        "possible_damage": option.possible_damage,
    }


def _as_text(chances: Mapping[Any, Fraction]) -> dict[object, str]:
    return {key: str(chance) for key, chance in chances.items()}


def _chance(chance: Fraction) -> str:
    return f"{percent(chance)} ({chance})"


_PARTICULARS = {
    SECOND: _Particulars(_second_answer, _print_second),
    FOURTH: _Particulars(_fourth_answer, _print_fourth),
}
