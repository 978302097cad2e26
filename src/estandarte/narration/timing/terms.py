"""The game's small words: cards, suits, steps, timings and chances."""

from collections.abc import Iterable
from fractions import Fraction

from estandarte.i18n import _, pgettext
from estandarte.timing import crews
from estandarte.timing.cards import BLACK_JOKER, RED_JOKER, VALUE, Card, Suit
from estandarte.timing.fourth import order as fourth
from estandarte.timing.order import AFTER_FAILING, AFTER_SUCCEEDING, Effect
from estandarte.timing.referee import AnySituation


def comma_separated(items: Iterable[str]) -> str:
    return ", ".join(items)


def suit_name(suit: Suit) -> str:
    return {
        "R": pgettext("suit", "Rams"),
        "M": pgettext("suit", "Masks"),
        "T": pgettext("suit", "Tomes"),
        "C": pgettext("suit", "Crows"),
    }[suit]


def suit_names(suits: Iterable[Suit]) -> str:
    return " + ".join(map(suit_name, suits))


def card_name(card: Card) -> str:
    if card == RED_JOKER:
        return _("red joker")
    if card == BLACK_JOKER:
        return _("black joker")
    return pgettext("card", "%(value)s of %(suit)s") % {"value": VALUE[card], "suit": suit_name(card[-1])}


def card_names(cards: Iterable[Card]) -> str:
    return comma_separated(map(card_name, cards))


def step_names() -> dict[str, str]:
    return {
        "damage": pgettext("step", "damage"),
        "kill": pgettext("step", "kill"),
        "heal": pgettext("step", "heal"),
        "condition": pgettext("step", "condition"),
        "draw": pgettext("step", "draw"),
        "duel": pgettext("step", "duel"),
        "reminder": pgettext("step", "other effect"),
        "push": pgettext("step", "push"),
        "move": pgettext("step", "move"),
        "place": pgettext("step", "place"),
    }


def step_name(step: str) -> str:
    return step_names().get(step, step)


def timing_name(timing: str | None) -> str:
    if timing is None:
        return _("no stated timing")
    fixed = {
        AFTER_SUCCEEDING: _("after succeeding"),
        AFTER_FAILING: _("after failing"),
        crews.ACTIVATION_START: _("at the start of its activation"),
        crews.ACTIVATION_END: _("at the end of its activation"),
        crews.UPKEEP: _("at the end of the turn"),
        "when declared": _("when the action is declared"),
        "when targeted": _("when the target is chosen"),
        fourth.BEFORE_DUEL: _("before the duel"),
        fourth.IMMEDIATELY: _("immediately"),
        fourth.WHEN_RESOLVING: _("when resolving"),
        fourth.AFTER_RESOLVING: _("after resolving"),
        "hazardous": _("hazardous terrain"),
        fourth.EXPIRES: _("expires in this phase"),
    }
    word, _space, step = timing.partition(" ")
    around = pgettext("timing", "when %(step)s happens") if word == "when" else pgettext("timing", "after %(step)s")
    return fixed.get(timing) or around % {"step": _the_step(step)}


def _the_step(step: str) -> str:
    return {
        "damage": pgettext("step", "the damage"),
        "kill": pgettext("step", "the kill"),
        "heal": pgettext("step", "the healing"),
        "condition": pgettext("step", "the condition"),
        "draw": pgettext("step", "the draw"),
        "duel": pgettext("step", "the duel"),
        "reminder": pgettext("step", "the other effect"),
        "push": pgettext("step", "the push"),
        "move": pgettext("step", "the move"),
        "place": pgettext("step", "the placing"),
    }.get(step, step)


def kind_name(kind: str) -> str:
    return {
        "trigger": pgettext("effect", "trigger"),
        "ability": pgettext("effect", "ability"),
        "condition": pgettext("effect", "condition"),
    }[kind]


def describe_effect(situation: AnySituation, effect: Effect | fourth.Effect) -> str:
    """Whose it is, and what gives it its place."""
    parts = [_("no model") if effect.model is None else f"{effect.model} ({situation.models[effect.model]})"]
    if situation.situation == "action" and effect.kind:
        parts += [kind_name(effect.kind), timing_name(effect.timing)]
        if dead := getattr(effect, "of", None):
            parts.append(_("for the death of %(model)s") % {"model": dead})
    elif cause := getattr(effect, "cause", None):
        parts.append(_("caused by %(effect)s") % {"effect": cause})
    elif (situation.situation, effect.timing) == ("end", fourth.EXPIRES):
        parts.append(timing_name(effect.timing))
    return comma_separated(parts)


def condition_name(name: str) -> str:
    built_in = {crews.FAST.name: pgettext("condition", "Fast"), crews.SLOW.name: pgettext("condition", "Slow")}
    return built_in.get(name, name)


def action_name(name: str) -> str:
    return _("Walk, or any other action") if name == crews.WALK.name else name


def percent(chance: Fraction, *, signed: bool = False) -> str:
    """To one decimal place, but never rounded to "impossible" or "certain"."""
    figure = f"{float(chance) * 100:{'+' if signed else ''}.1f}"
    if not signed and 0 < chance < 1:
        figure = {"0.0": "<0.1", "100.0": ">99.9"}.get(figure, figure)
    return pgettext("percentage", "%(figure)s%%") % {"figure": _with_decimal_mark(figure)}


def decimal(number: Fraction, *, signed: bool = False) -> str:
    return _with_decimal_mark(f"{float(number):{'+' if signed else ''}.2f}")


def _with_decimal_mark(figure: str) -> str:
    return figure.replace(".", pgettext("decimal mark", ".")).replace("-", "−")


def situation_names() -> dict[str, str]:
    return {
        "action": pgettext("situation", "Action"),
        "duels": pgettext("situation", "Many duels"),
        "blast": pgettext("situation", "Blast"),
        "pulse": pgettext("situation", "Pulse"),
        "actions": pgettext("situation", "Extra actions"),
        "start": pgettext("situation", "Start phase"),
        "activation": pgettext("situation", "Activation"),
        "upkeep": pgettext("situation", "Upkeep"),
        "end": pgettext("situation", "End phase"),
    }


def reading_names() -> dict[str, str]:
    """The two answers to when a killed model leaves."""
    return {
        "article": _("After every trigger (the article)"),
        "faq": _("Before “after succeeding” triggers (the FAQ, second-hand)"),
    }
