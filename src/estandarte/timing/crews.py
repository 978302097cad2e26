"""Models, actions, triggers, abilities and conditions, as data."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from estandarte.refusal import Refusal
from estandarte.timing.cards import MAX_EXTRA_CARDS
from estandarte.timing.order import OUTCOMES
from estandarte.timing.referee import distinct

MAX_MODELS = 20
MAX_PARTS = 8  # actions, triggers, abilities or effects in one list
MAX_NAME = 40
MAX_TEXT = 300
MAX_AMOUNT = 30
MAX_SUITS = 3

Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
Amount = Annotated[int, Meta(ge=0, le=MAX_AMOUNT)]
Change = Annotated[int, Meta(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]
Track = tuple[Amount, Amount, Amount]
Suits = Annotated[tuple[Literal["R", "M", "T", "C"], ...], Meta(max_length=MAX_SUITS)]
Flips = Annotated[int, Meta(ge=-MAX_EXTRA_CARDS, le=MAX_EXTRA_CARDS)]
Resistance = Literal["defense", "willpower"]
Reach = Literal["other", "self", "area"]
Role = Literal["attacker", "defender", "friend", "enemy"]
Duration = Literal["turn", "activation", "encounter"]
TableStep = Literal["reminder", "push", "move", "place"]
Short = Meta(max_length=MAX_PARTS)

KILL = "kill"
STEPS = ("damage", KILL, "heal", "condition", "draw", "duel", *get_args(TableStep))
STEP_TIMINGS = (*OUTCOMES, *(f"{word} {step}" for step in STEPS for word in ("when", "after")))
ACTIVATION_START, ACTIVATION_END, UPKEEP = TURN_TIMINGS = ("activation start", "activation end", "upkeep")


class Data(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Doing(Data, frozen=True, tag_field="do"):
    """One effect. `other` is the other model involved, or the model itself if there is none."""


class Damage(Doing, frozen=True, tag="damage"):
    flip: Track | None = None
    amount: Amount | None = None
    blasts: Track = (0, 0, 0)
    on: Reach = "other"


class Heal(Doing, frozen=True, tag="heal"):
    amount: Amount
    on: Reach = "other"


class Give(Doing, frozen=True, tag="condition"):
    condition: Name
    amount: Change = 1
    on: Reach = "other"


class Draw(Doing, frozen=True, tag="draw"):
    amount: Annotated[int, Meta(ge=1, le=6)] = 1
    on: Reach = "self"


class Modify(Doing, frozen=True, tag="modify"):
    """Changes the damage of whatever set it off: `flips` for all of its flips, `amount` for the next damage dealt."""

    flips: Flips = 0
    amount: Change = 0
    on: Literal["self"] = "self"


class Reminder(Doing, frozen=True, tag="reminder"):
    text: Annotated[str, Meta(min_length=1, max_length=MAX_TEXT)]
    step: TableStep = "reminder"
    on: Reach = "other"


PlainEffect = Damage | Heal | Give | Draw | Modify | Reminder


class SimpleDuel(Doing, frozen=True, tag="duel"):
    """A simple duel for each model reached."""

    resist: Resistance
    target: Amount
    failing: Annotated[tuple[PlainEffect, ...], Short]
    needs: Suits = ()
    on: Reach = "other"


Effect = PlainEffect | SimpleDuel
Effects = Annotated[tuple[Effect, ...], Short]


class Trigger(Data, frozen=True):
    name: Name
    suits: Suits
    effects: Effects
    timing: str | None = None


class Ability(Data, frozen=True):
    name: Name
    timing: str
    effects: Effects
    role: Role = "defender"
    optional: bool = False


class Action(Data, frozen=True):
    name: Name
    cost: Annotated[int, Meta(ge=0, le=4)] = 1
    stat: Amount = 0
    suits: Suits = ()
    flips: Flips = 0
    resist: Resistance | None = None
    target: Amount | None = None
    needs: Suits = ()
    aimed: bool = False
    sight: bool = True
    steps: Effects = ()
    triggers: Annotated[tuple[Trigger, ...], Short] = ()

    @property
    def has_duel(self) -> bool:
        return self.resist is not None or self.target is not None


class Model(Data, frozen=True):
    name: Name
    wounds: Annotated[int, Meta(ge=1, le=MAX_AMOUNT)]
    defense: Amount
    willpower: Amount
    armor: Amount = 0
    master: bool = False
    stones: bool = True
    suits: Suits = ()
    actions: Annotated[tuple[Action, ...], Short] = ()
    triggers: Annotated[tuple[Trigger, ...], Short] = ()
    abilities: Annotated[tuple[Ability, ...], Short] = ()


class Condition(Data, frozen=True):
    name: Name
    lasts: Duration = "turn"
    points: Annotated[int, Meta(ge=-3, le=3)] = 0
    flips: Flips = 0
    upkeep: Effects = ()
    scales: bool = False


class Crew(Data, frozen=True):
    name: Name
    models: Annotated[tuple[Model, ...], Meta(min_length=1, max_length=MAX_MODELS)]
    soulstones: Amount = 0
    conditions: Annotated[tuple[Condition, ...], Meta(max_length=MAX_MODELS)] = ()


FAST = Condition("Fast", lasts="activation", points=1)
SLOW = Condition("Slow", lasts="activation", points=-1)
WALK = Action("walk")  # any model may spend a point on something that needs no referee


def step_name(effect: Effect) -> str:
    return effect.step if isinstance(effect, Reminder) else str(effect.__struct_config__.tag)


def check_crew(crew: Crew, place: str = "") -> None:
    """What the shapes above cannot say. `place` is the path to the crew, with its closing dot."""
    distinct((model.name for model in crew.models), place + "models[{}].name")
    distinct((condition.name.casefold() for condition in crew.conditions), place + "conditions[{}].name")
    for index, model in enumerate(crew.models):
        _check_model(model, f"{place}models[{index}]")
    for index, condition in enumerate(crew.conditions):
        if condition.name.casefold() in (FAST.name.casefold(), SLOW.name.casefold()):
            raise Refusal("built_in_condition", place=f"{place}conditions[{index}].name", given=condition.name)
        _check_effects(condition.upkeep, f"{place}conditions[{index}].upkeep")


def _check_model(model: Model, place: str) -> None:
    distinct((action.name for action in model.actions), place + ".actions[{}].name")
    distinct((ability.name for ability in model.abilities), place + ".abilities[{}].name")
    _check_triggers(model.triggers, f"{place}.triggers")
    for index, action in enumerate(model.actions):
        if not action.has_duel and (action.triggers or action.needs):
            raise Refusal("needs_a_duel", place=f"{place}.actions[{index}]", given=action.name)
        _check_effects(action.steps, f"{place}.actions[{index}].steps")
        _check_triggers(action.triggers, f"{place}.actions[{index}].triggers")
    for index, ability in enumerate(model.abilities):
        _check_timing(ability.timing, STEP_TIMINGS + TURN_TIMINGS, f"{place}.abilities[{index}]")
        _check_effects(ability.effects, f"{place}.abilities[{index}].effects")


def _check_triggers(triggers: tuple[Trigger, ...], place: str) -> None:
    distinct((trigger.name for trigger in triggers), place + "[{}].name")
    for index, trigger in enumerate(triggers):
        if trigger.timing is not None:
            _check_timing(trigger.timing, STEP_TIMINGS, f"{place}[{index}]")
        _check_effects(trigger.effects, f"{place}[{index}].effects")


def _check_timing(timing: str, known: tuple[str, ...], place: str) -> None:
    if timing not in known:
        raise Refusal("unknown_timing", place=f"{place}.timing", given=timing, known=", ".join(known))


def _check_effects(effects: Iterable[Effect], place: str) -> None:
    for index, effect in enumerate(effects):
        if isinstance(effect, SimpleDuel):
            _check_effects(effect.failing, f"{place}[{index}].failing")
        elif isinstance(effect, Give):
            distinct([effect.condition], f"{place}[{index}].condition")
        elif isinstance(effect, Damage):
            if (effect.flip is None) == (effect.amount is None):
                raise Refusal("flip_or_amount", place=f"{place}[{index}]")
            if any(effect.blasts) and (effect.flip is None or effect.on == "area"):
                raise Refusal("blast_needs_flip", place=f"{place}[{index}].blasts")
