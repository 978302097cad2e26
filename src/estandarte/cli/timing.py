"""`estandarte timing`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from estandarte.cli.console import AsJson, InputFile, print_json, reading
from estandarte.formats.errors import BadInput

app = typer.Typer(help="Malifaux timing and odds (second edition).", no_args_is_help=True)


def _flag(text: str, metavar: str = "N") -> Any:
    return typer.Option(help=text, metavar=metavar, show_default=False)


@app.command()
def order(file: InputFile, as_json: AsJson = False) -> None:
    """Say what resolves first, who chooses, and why."""
    from estandarte.cli import timing_text
    from estandarte.formats.documents import read_document
    from estandarte.formats.timing import placing
    from estandarte.narration.timing.refusals import explain_refusal
    from estandarte.narration.timing.rulings import timeline
    from estandarte.timing import order as rules
    from estandarte.timing.referee import checked

    with reading(file) as content, placing(content, explain_refusal):
        situation = checked(read_document(content, rules.Situation))
    groups = rules.order(situation)
    lines = timeline(situation, groups)
    if as_json:
        print_json({"order": [timing_text.group_answer(*pair) for pair in zip(groups, lines, strict=True)]})
    else:
        timing_text.print_timeline(lines)


@app.command()
def odds(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="The question, unless flags give it.")] = None,
    stat: Annotated[int | None, _flag("The attacker's stat.")] = None,
    flips: Annotated[int | None, _flag("Pluses less minuses.")] = None,
    suits: Annotated[str | None, _flag("Suits printed or bought: C,M.", "SUITS")] = None,
    hand: Annotated[str | None, _flag("The attacker's hand: 12M,RJ.", "CARDS")] = None,
    seen: Annotated[str | None, _flag("Cards out of the attacker's deck.", "CARDS")] = None,
    defender_stat: Annotated[int | None, _flag("Makes it an opposed duel.")] = None,
    defender_flips: Annotated[int | None, _flag("Pluses less minuses.")] = None,
    defender_suits: Annotated[str | None, _flag("Suits printed or bought.", "SUITS")] = None,
    defender_hand: Annotated[str | None, _flag("The defender's hand.", "CARDS")] = None,
    defender_seen: Annotated[str | None, _flag("Cards out of the defender's deck.", "CARDS")] = None,
    target: Annotated[int | None, _flag("The target number.")] = None,
    needs: Annotated[str | None, _flag("The suits that it requires: C,C.", "SUITS")] = None,
    damage: Annotated[str | None, _flag("Weak, moderate and severe: 2/3/5.", "W/M/S")] = None,
    armor: Annotated[int | None, _flag("The defender's armour.")] = None,
    prevention: Annotated[bool, typer.Option("--prevention", help="The defender flips to prevent damage.")] = False,
    as_json: AsJson = False,
) -> None:
    """Work out a duel's exact chances from the cards that are left."""
    from estandarte.cli import timing_text
    from estandarte.formats.documents import Misplaced, convert, read_document
    from estandarte.formats.timing import path_of, placing
    from estandarte.narration.timing.refusals import explain_refusal
    from estandarte.refusal import Refusal
    from estandarte.timing import odds as calculator

    flags = _given(
        attacker=_given(stat=stat, flips=flips, suits=_parts(suits), hand=_parts(hand), seen=_parts(seen)),
        defender=_given(
            stat=defender_stat,
            flips=defender_flips,
            suits=_parts(defender_suits),
            hand=_parts(defender_hand),
            seen=_parts(defender_seen),
        ),
        target=target,
        needs=_parts(needs),
        damage=damage and [int(part) if part.isdecimal() and len(part) < 9 else part for part in _parts(damage) or ()],
        armor=armor,
        prevention=prevention or None,
    )
    if file and flags:
        raise BadInput("Give the question as a file or with flags, not both.")
    if file:
        with reading(file) as content, placing(content, explain_refusal):
            question = calculator.checked(read_document(content, calculator.Question))
    elif stat is None:
        raise BadInput("Give a file, or --stat with --target or --defender-stat.")
    elif defender_stat is None and flags.get("defender"):
        raise BadInput("--defender-stat: the other flags for the defender need it.")
    else:
        try:
            question = calculator.checked(convert(flags, calculator.Question))
        except Misplaced as fault:
            raise BadInput(f"{_flag_at(fault.path)}: {str(fault).partition(': ')[2]}") from None
        except Refusal as refusal:
            raise BadInput(f"{_flag_at(path_of(refusal))}: {explain_refusal(refusal)}") from None
    answer = calculator.odds(question)
    if as_json:
        print_json(timing_text.odds_answer(answer))
    else:
        timing_text.print_odds(answer)


@app.command()
def play(
    file: InputFile,
    finish: Annotated[bool, typer.Option("--finish", help="Play on at random when the script runs out.")] = False,
    as_json: AsJson = False,
) -> None:
    """Run an encounter from a script of decisions, and say what is legal next."""
    from estandarte.cli import timing_script, timing_text

    state, events = timing_script.play(file, finish)
    if as_json:
        print_json(timing_text.encounter_answer(state, events))
    else:
        timing_text.print_encounter(state, events)


@app.command()
def crew(name: Annotated[str, typer.Argument(metavar="NAME", help="lamplighters or mire.")]) -> None:
    """Print a sample crew's file, to start your own from."""
    from estandarte.formats.timing import crew_as_yaml
    from estandarte.narration.timing.samples import sample_crews

    if name not in (samples := sample_crews()):
        raise BadInput(f"There is no sample crew “{name}”. These are: {', '.join(samples)}.")
    print(crew_as_yaml(samples[name]), end="")


def _given(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value is not None and value != {}}


def _parts(text: str | None) -> list[str] | None:
    return None if text is None else text.replace(",", " ").replace("/", " ").split()


def _flag_at(path: tuple[str | int, ...]) -> str:
    return "--" + "-".join(part for part in path if isinstance(part, str) and part != "attacker")
