"""A viewer's `View` arranged for the table's templates."""

from collections.abc import Iterator
from urllib.parse import urlencode

from django.urls import reverse

from estandarte.narration.timing import profiles, questions
from estandarte.narration.timing.terms import action_name, condition_name, suit_names
from estandarte.timing.cards import HAND_SIZE, MAX_EXTRA_CARDS
from estandarte.timing.crews import MAX_SUITS, WALK, Damage
from estandarte.timing.encounter import View
from estandarte.timing.encounter.duels import total
from estandarte.timing.encounter.state import Figure
from estandarte.timing.encounter.tasks import Ask, Question, Scene, Seat, Stand
from estandarte.web.timing.fields import spelt

_NAMES_MODELS = (Ask.ACTIVATE, Ask.TARGET, Ask.TARGET_IN_SIGHT, Ask.AREA, Ask.BLAST)


def decision(view: View, question: Question) -> dict[str, object]:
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


def duel(view: View) -> dict[str, object] | None:
    if (scene := _duel_scene(view)) is None:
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
        for stand in _stands(scene)
    ]
    return {"name": action_name(scene.name), "target": scene.target, "needs": suit_names(scene.needs), "stands": stands}


def sides(view: View, first: Seat) -> Iterator[dict[str, object]]:
    for seat in (first, 1 - first):
        player = view.players[seat]
        yield {
            "seat": seat,
            "player": player,
            "is_first": view.phase in ("activation", "end") and seat == view.first,
            "figures": [_figure(view, name, figure) for name, figure in view.figures.items() if figure.seat == seat],
        }


def odds_address(view: View, seat: Seat) -> str:
    """The odds page with the cards that this seat knows about, and the open duel if it is in one."""
    mine, theirs = view.players[seat], view.players[1 - seat]
    asked: dict[str, object] = {
        "hand": (mine.hand or ())[:HAND_SIZE],
        "seen": mine.discards + mine.table,
        "their_seen": theirs.discards + theirs.table,
    }
    scene = _duel_scene(view)
    stands = _stands(scene) if scene else []
    own = next((stand for stand in stands if view.figures[stand.model].seat == seat), None)
    if scene and own:
        asked["role"] = "simple" if len(stands) == 1 else "attacking" if own is scene.attack else "defending"
        asked |= {
            "target": "" if scene.target is None else scene.target,
            "needs": spelt(scene.needs),
        }
        for stand in stands:
            prefix = "" if stand is own else "their_"
            flips = max(-MAX_EXTRA_CARDS, min(stand.flips, MAX_EXTRA_CARDS))
            suits = spelt(stand.suits[:MAX_SUITS])
            asked |= {f"{prefix}stat": stand.stat, f"{prefix}flips": flips, f"{prefix}suits": suits}
        track = next((step.flip for step in scene.steps if isinstance(step, Damage) and step.flip), None)
        if track and scene.attack and scene.other:
            asked |= dict(zip(("weak", "moderate", "severe"), track, strict=True))
            asked["armor"] = view.figures[scene.other].profile.armor
    return f"{reverse('timing:odds')}?{urlencode(asked, doseq=True)}"


def _duel_scene(view: View) -> Scene | None:
    return next((scene for scene in reversed(view.scenes) if _stands(scene)), None)


def _stands(scene: Scene) -> list[Stand]:
    return [stand for stand in (scene.attack, scene.defence) if stand]


def _hint(view: View, question: Question, option: str) -> str:
    if question.ask in _NAMES_MODELS:
        figure = view.figures[option]
        standing = f"{view.players[figure.seat].name} · {figure.wounds}/{figure.profile.wounds}"
        return " · ".join((standing, *_conditions(figure)))
    if question.ask is Ask.ACT:
        return profiles.action_text(view.figures[question.model].actions.get(option, WALK))
    if question.ask is Ask.TRIGGER:
        held = (
            trigger for stand in _stands(view.scenes[-1]) if stand.model == question.model for trigger in stand.triggers
        )
        return next(profiles.trigger_text(trigger) for trigger in held if trigger.name == option)
    return ""


def _conditions(figure: Figure) -> list[str]:
    return [f"{condition_name(name)} {value}" for name, value in figure.conditions.items()]


def _figure(view: View, name: str, figure: Figure) -> dict[str, object]:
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
    return {
        "name": name,
        "figure": figure,
        "active": view.activation is not None and view.activation.model == name,
        "conditions": _conditions(figure),
        "stats": profiles.stats_text(profile),
        "lines": lines,
    }
