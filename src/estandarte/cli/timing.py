"""`estandarte timing`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from estandarte.cli.console import AsJson, InputFile, print_json, reading
from estandarte.formats.errors import BadInput

app = typer.Typer(help="Malifaux timing and odds (second and fourth editions).", no_args_is_help=True)


def _flag(text: str, metavar: str = "N") -> Any:
    return typer.Option(help=text, metavar=metavar, show_default=False)


def _switch(name: str, text: str) -> Any:
    return typer.Option(name, help=text)


@app.command()
def order(file: InputFile, as_json: AsJson = False) -> None:
    """Say what resolves first, who chooses, and why."""
    from estandarte.cli import timing_text
    from estandarte.formats.documents import SCRIPT_LIMITS, read_document
    from estandarte.formats.timing import in_its_edition, placing
    from estandarte.narration.timing.editions import words_of
    from estandarte.narration.timing.refusals import explain_refusal

    with reading(file) as content, placing(content, explain_refusal):
        edition, given = in_its_edition(
            read_document(content, object, SCRIPT_LIMITS), lambda edition: edition.situation
        )
        situation = edition.checked_situation(given)
    groups, words = edition.order(situation), words_of(edition)
    lines = words.timeline(situation, groups)
    if as_json:
        print_json({"order": [timing_text.group_answer(*pair) for pair in zip(groups, lines, strict=True)]})
    else:
        timing_text.print_timeline(words, lines, words.left_out(situation))


@app.command()
def odds(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="The question, unless flags give it.")] = None,
    edition: Annotated[int | None, _flag("2, the default, or 4.")] = None,
    stat: Annotated[int | None, _flag("The attacker's stat.")] = None,
    flips: Annotated[int | None, _flag("Pluses less minuses.")] = None,
    suits: Annotated[str | None, _flag("Suits printed or bought: C,M.", "SUITS")] = None,
    hand: Annotated[str | None, _flag("The attacker's hand: 12M,RJ.", "CARDS")] = None,
    seen: Annotated[str | None, _flag("Cards out of the attacker's deck.", "CARDS")] = None,
    card: Annotated[str | None, _flag("The attacker's card, if it is already down.", "CARD")] = None,
    cheated: Annotated[bool, _switch("--cheated", "That card came from the hand.")] = False,
    empower: Annotated[str | None, _flag("Fourth: the card that the attacker discards.", "CARD")] = None,
    held: Annotated[int | None, _flag("Fourth: the size of the attacker's hand, if it is not given.")] = None,
    defender_stat: Annotated[int | None, _flag("Makes it an opposed duel.")] = None,
    defender_flips: Annotated[int | None, _flag("Pluses less minuses.")] = None,
    defender_suits: Annotated[str | None, _flag("Suits printed or bought.", "SUITS")] = None,
    defender_hand: Annotated[str | None, _flag("The defender's hand.", "CARDS")] = None,
    defender_seen: Annotated[str | None, _flag("Cards out of the defender's deck.", "CARDS")] = None,
    defender_card: Annotated[str | None, _flag("The defender's card, if it is already down.", "CARD")] = None,
    defender_cheated: Annotated[bool, _switch("--defender-cheated", "That card came from the hand.")] = False,
    defender_empower: Annotated[str | None, _flag("Fourth: the card that the defender discards.", "CARD")] = None,
    defender_held: Annotated[int | None, _flag("Fourth: the size of the defender's hand, if it is not given.")] = None,
    target: Annotated[int | None, _flag("The target number.")] = None,
    needs: Annotated[str | None, _flag("The suits that it requires: C,C.", "SUITS")] = None,
    damage: Annotated[
        str | None, _flag("Second: weak, moderate and severe, as 2/3/5. Fourth: a number.", "DAMAGE")
    ] = None,
    armor: Annotated[int | None, _flag("The defender's armour.")] = None,
    prevention: Annotated[bool, _switch("--prevention", "Second: the defender flips to prevent damage.")] = False,
    cover: Annotated[bool, _switch("--cover", "Fourth: the defender has cover.")] = False,
    per_raise: Annotated[int | None, _flag("Fourth: damage for each raise; 1, or 0 for magic.")] = None,
    raise_value: Annotated[int | None, _flag("Fourth: how far above makes a raise; 5 unless given.")] = None,
    health: Annotated[int | None, _flag("Fourth: the target's health, for the chance of a kill.")] = None,
    as_json: AsJson = False,
) -> None:
    """Work out a duel's exact chances from the cards that are left."""
    from estandarte.cli import timing_odds_text
    from estandarte.formats.documents import SCRIPT_LIMITS, Misplaced, read_document
    from estandarte.formats.timing import path_of, placing, read_question
    from estandarte.narration.timing.refusals import explain_refusal
    from estandarte.refusal import Refusal

    flags = _given(
        edition=edition,
        attacker=_side(
            suits, hand, seen, stat=stat, flips=flips, card=card, cheated=cheated, empower=empower, held=held
        ),
        defender=_side(
            defender_suits,
            defender_hand,
            defender_seen,
            stat=defender_stat,
            flips=defender_flips,
            card=defender_card,
            cheated=defender_cheated,
            empower=defender_empower,
            held=defender_held,
        ),
        target=target,
        needs=_parts(needs),
        damage=damage and _numbers(damage),
        armor=armor,
        prevention=prevention,
        cover=cover,
        per_raise=per_raise,
        raise_value=raise_value,
        health=health,
    )
    if file and flags:
        raise BadInput("Give the question as a file or with flags, not both.")
    if file:
        with reading(file) as content, placing(content, explain_refusal):
            rules, question = read_question(read_document(content, object, SCRIPT_LIMITS))
    elif stat is None:
        raise BadInput("Give a file, or --stat with --target or --defender-stat.")
    elif defender_stat is None and flags.get("defender"):
        raise BadInput("--defender-stat: the other flags for the defender need it.")
    else:
        try:
            rules, question = read_question(flags)
        except Misplaced as fault:
            raise BadInput(f"{_flag_at(fault.path)}: {str(fault).partition(': ')[2]}") from None
        except Refusal as refusal:
            raise BadInput(f"{_flag_at(path_of(refusal))}: {explain_refusal(refusal)}") from None
    answer = rules.odds(question)
    if as_json:
        print_json(timing_odds_text.odds_answer(rules, answer))
    else:
        timing_odds_text.print_odds(rules, answer)


@app.command()
def play(
    file: InputFile,
    finish: Annotated[bool, typer.Option("--finish", help="Play on at random when the script runs out.")] = False,
    as_json: AsJson = False,
) -> None:
    """Run a second-edition encounter from a script of decisions, and say what is legal next."""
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
    return {key: value for key, value in values.items() if value is not None and value is not False and value != {}}


def _side(suits: str | None, hand: str | None, seen: str | None, **others: object) -> dict[str, object]:
    return _given(suits=_parts(suits), hand=_parts(hand), seen=_parts(seen), **others)


def _numbers(text: str) -> object:
    """One number, or a list of several. What is not a number is left for the reader to name."""
    numbers = [int(part) if part.isdecimal() and len(part) < 9 else part for part in _parts(text) or ()]
    return numbers[0] if len(numbers) == 1 else numbers


def _parts(text: str | None) -> list[str] | None:
    return None if text is None else text.replace(",", " ").replace("/", " ").split()


def _flag_at(path: tuple[str | int, ...]) -> str:
    return "--" + "-".join(part for part in path if isinstance(part, str) and part != "attacker").replace("_", "-")
