"""One viewer's `View` of an encounter in words: the decision, the open duel, and each side's models."""

from collections.abc import Iterator

from estandarte.narration.timing import profiles, questions
from estandarte.narration.timing.terms import action_name, condition_name, suit_names
from estandarte.timing.crews import WALK
from estandarte.timing.encounter import View
from estandarte.timing.encounter.duels import total
from estandarte.timing.encounter.state import Figure
from estandarte.timing.encounter.tasks import Ask, Question, Scene, Seat, Stand

_NAMES_MODELS = (Ask.ACTIVATE, Ask.TARGET, Ask.TARGET_IN_SIGHT, Ask.AREA, Ask.BLAST)


def describe_decision(view: View, question: Question) -> dict[str, object]:
    is_cards = question.ask in questions.CARD_QUESTIONS
    return {
        "question": question,
        "player": view.players[question.seat].name,
        "words": questions.question_text(question),
        "rulings": questions.question_rulings(view, question),
        "several": question.most > 1,
        "as_cards": is_cards,
        "as_deck": is_cards and view.cards == "real" and question.ask is not Ask.KEEP,
        "compact": question.ask in (Ask.SCORE, Ask.DUEL_STONE),
        "choices": [
            (one, questions.option_name(question, one), _hint(view, question, one)) for one in question.options
        ],
    }


def describe_duel(view: View) -> dict[str, object] | None:
    if (scene := open_duel(view)) is None:
        return None
    stands = [
        {
            "model": stand.model,
            "stat": " ".join(
                filter(None, (str(stand.stat), suit_names(stand.suits), profiles.flips_text(stand.flips)))
            ),
            "card": stand.card,
            "total": total(stand),
            "trigger": stand.declared.name if stand.declared else "",
        }
        for stand in stands_in(scene)
    ]
    return {"name": action_name(scene.name), "target": scene.target, "needs": suit_names(scene.needs), "stands": stands}


def describe_sides(view: View, first: Seat) -> Iterator[dict[str, object]]:
    for seat in (first, 1 - first):
        player = view.players[seat]
        yield {
            "seat": seat,
            "player": player,
            "is_first": view.phase in ("activation", "end") and seat == view.first,
            "figures": [_figure(view, name, figure) for name, figure in view.figures.items() if figure.seat == seat],
        }


def open_duel(view: View) -> Scene | None:
    return next((scene for scene in reversed(view.scenes) if stands_in(scene)), None)


def stands_in(scene: Scene) -> list[Stand]:
    return [stand for stand in (scene.attack, scene.defence) if stand]


def _figure(view: View, name: str, figure: Figure) -> dict[str, object]:
    return {
        "name": name,
        "figure": figure,
        "active": view.activation is not None and view.activation.model == name,
        "conditions": _conditions(figure),
        "stats": profiles.stats_text(figure.profile),
        "lines": _rules(view, figure),
    }


def _hint(view: View, question: Question, option: str) -> str:
    if question.ask in _NAMES_MODELS:
        figure = view.figures[option]
        standing = f"{view.players[figure.seat].name} · {figure.wounds}/{figure.profile.wounds}"
        return " · ".join((standing, *_conditions(figure)))
    if question.ask is Ask.ACT:
        return profiles.action_text(view.figures[question.model].actions.get(option, WALK))
    if question.ask is Ask.TRIGGER:
        stands = (stand for stand in stands_in(view.scenes[-1]) if stand.model == question.model)
        held = (trigger for stand in stands for trigger in stand.triggers)
        return next(profiles.trigger_text(trigger) for trigger in held if trigger.name == option)
    return ""


def _conditions(figure: Figure) -> list[str]:
    return [f"{condition_name(name)} {value}" for name, value in figure.conditions.items()]


def _rules(view: View, figure: Figure) -> list[tuple[str, str]]:
    """The name and text of each of its actions, triggers, abilities and conditions."""
    profile = figure.profile
    lines = []
    for action in profile.actions:
        lines.append((action.name, profiles.action_text(action)))
        lines += [(f"↳ {trigger.name}", profiles.trigger_text(trigger)) for trigger in action.triggers]
    lines += [(trigger.name, profiles.trigger_text(trigger)) for trigger in profile.triggers]
    lines += [(ability.name, profiles.ability_text(ability)) for ability in profile.abilities]
    lines += [
        (condition_name(condition.name), profiles.condition_text(condition))
        for condition in view.conditions
        if condition.name in figure.conditions
    ]
    return lines
