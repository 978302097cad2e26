"""The reasons behind an order, each marked with how far it can be trusted."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from estandarte.i18n import _, pgettext
from estandarte.narration.timing.terms import describe_effect, step_name
from estandarte.timing.crews import KILL
from estandarte.timing.order import OUTCOMES, Effect, Group, Rule, Situation, lost_triggers
from estandarte.timing.referee import AnySituation

RulingMark = Literal["source", "background", "unconfirmed", "second_hand", "house", "guide"]


class Ruling(NamedTuple):
    mark: RulingMark
    text: str
    page: str = ""  # of the fourth edition's rules guide

    @property
    def label(self) -> str:
        return _("Guide, p. %(page)s") % {"page": self.page} if self.page else ruling_marks()[self.mark][0]


def from_guide(page: str, text: str) -> Ruling:
    return Ruling("guide", text, page)


class TimelineEffect(NamedTuple):
    name: str
    detail: str


class TimelinePlace(NamedTuple):
    """One place on the timeline."""

    items: tuple[TimelineEffect, ...]
    choice: str
    rule: Rule
    rulings: tuple[Ruling, ...]

    @property
    def is_step(self) -> bool:
        return self.rule in (Rule.ACTION_STEP, Rule.DAMAGE)

    @property
    def is_effects(self) -> bool:
        return not self.is_step and self.rule is not Rule.REMOVAL


def ruling_marks() -> dict[RulingMark, tuple[str, str]]:
    """The name and the meaning of each mark."""
    return {
        "source": (pgettext("mark", "Source"), _("Stated in Ace of Spades’ article on timing, on the Alifaux blog.")),
        "background": (
            pgettext("mark", "Background"),
            _("Presumed by the article. It comes from players’ reference sheets and forums, not from the rulebook."),
        ),
        "unconfirmed": (pgettext("mark", "Unconfirmed"), _("Background that could not be confirmed for this edition.")),
        "second_hand": (pgettext("mark", "Second-hand"), _("How players later read the official FAQ.")),
        "house": (pgettext("mark", "House ruling"), _("Our own decision, where the rest is silent.")),
        "guide": (
            pgettext("mark", "Guide"),
            _("Stated on that page of Wyrd’s Comprehensive Rules Guide (9.10.2025, draft 2), or in its FAQ 1.0."),
        ),
    }


def timeline(situation: Situation, groups: tuple[Group, ...]) -> list[TimelinePlace]:
    effects = {effect.id: effect for effect in situation.effects}
    lines = []
    for group, place in zip(groups, timeline_places(situation, groups), strict=True):
        members = [effects[name] for name in group.effects] if place.is_effects else []
        items = (_with_lost_trigger(situation, group, place.items[0]),) if group.rule is Rule.REMOVAL else place.items
        lines.append(place._replace(items=items, rulings=_group_rulings(situation, group, members)))
    return lines


def timeline_places(situation: AnySituation, groups: tuple[Group, ...]) -> Iterator[TimelinePlace]:
    """Each group in words, for either edition to add its rulings to."""
    effects = {effect.id: effect for effect in situation.effects}
    for group in groups:
        place = TimelinePlace((), "", group.rule, ())
        if place.is_step:
            yield place._replace(items=(TimelineEffect(step_name(group.effects[0]), ""),))
        elif not place.is_effects:
            name = _("%(model)s leaves the table") % {"model": group.effects[0].removeprefix("remove ")}
            yield place._replace(items=(TimelineEffect(name, ""),))
        else:
            items = tuple(TimelineEffect(name, describe_effect(situation, effects[name])) for name in group.effects)
            yield place._replace(items=items, choice=_choice(group, {effects[name].model for name in group.effects}))


def rulings_for(rule: Rule, timing: str | None = None, reading: str = "article") -> tuple[Ruling, ...]:
    """Why something that resolves under that rule comes where it does."""
    if rule is Rule.ABILITY and (timing or "").startswith("when "):
        return (Ruling("source", _("An ability waits for the triggers with the same timing.")), _ruling_on_when())
    if reading == "faq" and (rule is Rule.REMOVAL or (rule is Rule.AFTER_TRIGGER and timing in OUTCOMES)):
        text = _(
            "A killed model leaves after the triggers timed after a step, but before those timed after succeeding "
            "or failing."
        )
        rest = _rulings()[rule] if rule is Rule.AFTER_TRIGGER else ()
        return (*rest, Ruling("second_hand", text))
    return _rulings()[rule]


def _with_lost_trigger(situation: Situation, removal: Group, item: TimelineEffect) -> TimelineEffect:
    model = removal.effects[0].removeprefix("remove ")
    lost = next((effect.id for effect in lost_triggers(situation) if effect.model == model), "")
    detail = lost and _("%(name)s does nothing: %(model)s has left the table.") % {"name": lost, "model": model}
    return item._replace(detail=detail)


def _ruling_on_when() -> Ruling:
    return Ruling("house", _("“When” comes just before its step."))


def _rulings() -> dict[Rule, tuple[Ruling, ...]]:
    return {
        Rule.IMMEDIATE_TRIGGER: (
            Ruling("source", _("A trigger that names no moment resolves as soon as it is declared.")),
            Ruling("background", _("The side that is losing the duel declares first.")),
        ),
        Rule.TRIGGER: (
            Ruling("source", _("Triggers go before abilities, and the defender’s before the attacker’s.")),
            _ruling_on_when(),
        ),
        Rule.ABILITY: (Ruling("source", _("In an ability, “after” means straight away.")),),
        Rule.ACTION_STEP: (Ruling("source", _("An action’s own effects go in the order in which they are written.")),),
        Rule.AFTER_TRIGGER: (
            Ruling("source", _("In a trigger, “after” waits for the whole action. The defender’s goes first.")),
        ),
        Rule.REMOVAL: (
            Ruling("source", _("A model dies the instant it has no wounds, but stays until everything has resolved.")),
        ),
        Rule.DUELS: (Ruling("source", _("Player 1 takes their duels one by one, in any order; then Player 2.")),),
        Rule.BLAST: (
            Ruling("source", _("A damage flip and its blasts hit at once, and the attacker’s player orders them.")),
        ),
        Rule.PULSE: (
            Ruling("house", _("The player whose model made the pulse orders it. This is the article’s own guess.")),
        ),
        Rule.UPKEEP: (
            Ruling("source", _("At upkeep Player 1’s models go first, one model at a time; then Player 2’s.")),
        ),
        Rule.ACTIVATION: (
            Ruling("source", _("A model’s player orders its effects at the start or the end of its activation.")),
        ),
    }


def _group_rulings(situation: Situation, group: Group, members: list[Effect]) -> tuple[Ruling, ...]:
    if group.rule is Rule.ACTION_STEP and group.effects == (KILL,):
        return (Ruling("source", _("The death comes as soon as the model is at 0 wounds.")),)
    rulings = rulings_for(group.rule, members[0].timing if members else None, situation.reading)
    if group.rule is not Rule.ABILITY:
        return rulings
    if (model := members[0].model) == situation.attacker:
        precedence = _("Among abilities, the attacker’s go first.")
    elif model == situation.defender:
        precedence = _("The defender’s abilities follow the attacker’s.")
    elif situation.models[model] == situation.players[0]:
        precedence = _("After the attacker’s and the defender’s abilities come those of Player 1’s other models.")
    else:
        precedence = _("The abilities of Player 2’s other models come last.")
    return (Ruling("source", precedence), *rulings)


def _choice(group: Group, models: set[str | None]) -> str:
    if group.chooser is None:
        return ""
    if group.rule not in (Rule.DUELS, Rule.BLAST, Rule.PULSE, Rule.ACTIVATION) and len(models) > 1:
        return _("%(player)s chooses the order, model by model") % {"player": group.chooser}
    return _("%(player)s chooses the order") % {"player": group.chooser}
