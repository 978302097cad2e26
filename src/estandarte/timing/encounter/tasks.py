"""The work that an encounter has in hand when it stops for a decision. This is stored, so tags never change."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from estandarte.timing.cards import Card, Suit
from estandarte.timing.crews import Effect, Trigger
from estandarte.timing.order import Rule, Side

Seat = int  # 0 or 1, fixed for the encounter; who is Player 1 changes each turn
Purpose = Literal["initiative", "duel", "damage", "prevention", "last_turn"]
Origin = Literal["action", "trigger", "ability", "condition", "duel", "manual"]


class Record(Struct, frozen=True, omit_defaults=True):
    pass


class Ask(StrEnum):
    DISCARD = "discard"
    DRAW_STONE = "draw_stone"
    DISCARD_DOWN = "discard_down"
    FLIP = "flip"
    REFLIP = "reflip"
    FIRST_PLAYER = "first_player"
    ACTIVATE = "activate"
    ACT = "act"
    TARGET = "target"
    TARGET_IN_SIGHT = "target_in_sight"
    DUEL_STONE = "duel_stone"
    KEEP = "keep"
    CHEAT = "cheat"
    TRIGGER = "trigger"
    APPLIES = "applies"
    AREA = "area"
    BLAST = "blast"
    ORDER = "order"
    PREVENT = "prevent"
    REMINDER = "reminder"
    SCORE = "score"


class Question(Record, frozen=True):
    """Whose decision it is and what is legal: from `least` to `most` of the options. None of them is a pass."""

    ask: Ask
    seat: Seat
    options: tuple[str, ...] = ()
    least: int = 0
    most: int = 1
    model: str = ""
    about: str = ""
    amount: int = 0


class Stand(Record, frozen=True):
    """One model's part in a duel."""

    model: str
    stat: int
    flips: int = 0
    suits: tuple[Suit, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    flipped: Card | None = None
    card: Card | None = None
    declared: Trigger | None = None


class Scene(Record, frozen=True):
    """An action, or an effect that it set off, being resolved. Scenes nest, and the innermost finishes first."""

    origin: Origin
    name: str
    source: str
    other: str | None = None
    steps: tuple[Effect, ...] = ()
    attack: Stand | None = None
    defence: Stand | None = None
    target: int | None = None
    needs: tuple[Suit, ...] = ()
    damage_flips: int = 0
    extra_damage: int = 0
    happened: tuple[str, ...] = ()  # the timings "after ..." that have come about
    triggered: tuple[str, ...] = ()  # the models whose trigger has resolved
    slain: tuple[str, ...] = ()  # killed here, and waiting for the kill step
    reduction: int = 0  # of the next damage, after armour


class Job(Record, frozen=True, tag_field="task"):
    pass


class BeginTurn(Job, frozen=True, tag="begin_turn"):
    pass


class DiscardAtWill(Job, frozen=True, tag="discard_at_will"):
    seat: Seat


class Refill(Job, frozen=True, tag="refill"):
    seat: Seat


class OfferDraw(Job, frozen=True, tag="offer_draw"):
    seat: Seat


class DiscardDown(Job, frozen=True, tag="discard_down"):
    seat: Seat


class Initiative(Job, frozen=True, tag="initiative"):
    """Flips for each empty place in `cards`, then offers re-flips to those not yet `offered` one."""

    cards: tuple[Card | None, Card | None] = (None, None)
    offered: tuple[Seat, ...] = ()


class NextActivation(Job, frozen=True, tag="next_activation"):
    seat: Seat


class Moment(Job, frozen=True, tag="moment"):
    timing: str


class GainPoints(Job, frozen=True, tag="gain_points"):
    pass


class Act(Job, frozen=True, tag="act"):
    pass


class Aim(Job, frozen=True, tag="aim"):
    action: str


class EndActivation(Job, frozen=True, tag="end_activation"):
    pass


class Score(Job, frozen=True, tag="score"):
    seat: Seat


class EndTurn(Job, frozen=True, tag="end_turn"):
    cards: tuple[Card, ...] = ()


class OfferStone(Job, frozen=True, tag="offer_stone"):
    side: Side


class DuelFlip(Job, frozen=True, tag="duel_flip"):
    side: Side
    cards: tuple[Card, ...] = ()


class InTurn(Job, frozen=True, tag="in_turn"):
    """Both sides do something, the lower total first."""

    stage: Literal["cheat", "declare"]


class Cheat(Job, frozen=True, tag="cheat"):
    side: Side


class Declare(Job, frozen=True, tag="declare"):
    side: Side


class Settle(Job, frozen=True, tag="settle"):
    pass


class Fire(Job, frozen=True, tag="fire"):
    """A trigger, an ability or a condition takes its turn."""

    origin: Origin
    model: str
    name: str
    effects: tuple[Effect, ...] = ()
    other: str | None = None
    timing: str | None = None
    optional: bool = False
    rule: Rule = Rule.ABILITY


class Step(Job, frozen=True, tag="step"):
    effect: Effect


class Gather(Job, frozen=True, tag="gather"):
    """The players say which models an area reaches."""

    effect: Effect


class Strike(Job, frozen=True, tag="strike"):
    """A damage flip, from turning the cards to naming who is under the blast."""

    effect: Effect
    models: tuple[str, ...]
    stage: Literal["flip", "keep", "cheat", "blast"] = "flip"
    cards: tuple[Card, ...] = ()


class Affect(Job, frozen=True, tag="affect"):
    """An effect reaches one model. `warned` is set once the abilities timed "when" have had their turn."""

    model: str
    effect: Effect
    warned: bool = False
    reduction: int = 0


class Suffer(Job, frozen=True, tag="suffer"):
    model: str
    amount: int
    cards: tuple[Card, ...] = ()
    reduction: int = 0


class Deaths(Job, frozen=True, tag="deaths"):
    pass


class React(Job, frozen=True, tag="react"):
    """The abilities with that timing, about something done to that model."""

    timing: str
    model: str


class Acknowledge(Job, frozen=True, tag="acknowledge"):
    model: str
    text: str


class Choose(Job, frozen=True, tag="choose"):
    """A player puts simultaneous effects in order. Those of the model `started` come before any other's."""

    seat: Seat
    rule: Rule
    items: tuple[Fire | Affect, ...]
    started: str | None = None


class RemoveKilled(Job, frozen=True, tag="remove_killed"):
    pass


class CloseScene(Job, frozen=True, tag="close_scene"):
    pass


class Flip(Job, frozen=True, tag="flip"):
    """Turn cards over and hand them to the task `then`."""

    seat: Seat
    count: int
    purpose: Purpose
    then: Initiative | EndTurn | DuelFlip | Strike | Suffer
    cards: tuple[Card, ...] = ()


Task = (
    BeginTurn | DiscardAtWill | Refill | OfferDraw | DiscardDown | Initiative | NextActivation | Moment | GainPoints
    | Act | Aim | EndActivation | Score | EndTurn | OfferStone | DuelFlip | InTurn | Cheat | Declare | Settle | Fire
    | Step | Gather | Strike | Affect | Suffer | Deaths | React | Acknowledge | Choose | RemoveKilled | CloseScene
    | Flip
)  # fmt: skip


class Progress(Record, frozen=True):
    """The last task of the agenda is the one that asked the question."""

    question: Question | None = None
    agenda: tuple[Task, ...] = ()
    scenes: tuple[Scene, ...] = ()
    chain: int = 0  # effects set off since the outermost scene opened
    lapsing: tuple[str, ...] = ()  # conditions that end with this activation
