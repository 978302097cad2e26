"""Closed rounds, each as it would have stood with the rulings given since."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from estandarte.campaign.close import Close
from estandarte.campaign.draft import Draft, Event
from estandarte.campaign.extra_games import RuleOnExtraGame
from estandarte.campaign.heroes import aftermath
from estandarte.campaign.heroes.changes import update_company
from estandarte.campaign.heroes.tallies import FileTally, Reroll
from estandarte.campaign.postponements import BattleCarriedOver
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.state import State

BattleRuling = RuleOnBattle | FileTally | Reroll
Ruling = BattleRuling | RuleOnExtraGame


@dataclass(frozen=True)
class ClosedRound:
    number: int
    load: Callable[[], State]  # of a long season, a late result needs the states of only a few rounds
    close: Close  # as published: a secret plan tried again would give itself away
    events: tuple[Event, ...]  # of the close
    rulings: tuple[Ruling, ...] = ()

    @cached_property
    def before(self) -> State:
        """As the close found it."""
        return self.load()

    def with_rulings(self, rulings: Iterable[Ruling]) -> "ClosedRound":
        return replace(self, rulings=(*self.rulings, *rulings))

    @cached_property
    def ruled(self) -> State:
        """Just before the close, with every game applied to its heroes."""
        draft = Draft(self.before)
        aftermath.apply_unanswered(draft)
        for general in self.before.seats:  # any double feats that were left have gone to later games
            update_company(draft, general, double_games=0)
        for ruling in self.rulings:
            ruling.decide(draft)
        return draft.state

    @property
    def to_score(self) -> State:
        return self.ruled if self.rulings else self.before

    @cached_property
    def owed(self) -> frozenset[str]:
        """Those whose game for this round is one that it postponed, so that no other is paid or scored for it."""
        carried = (event.battle for event in self.events if isinstance(event, BattleCarriedOver))
        return frozenset(general for battle in carried for general in battle.owed_to)

    def closed_again(self) -> Draft:
        draft = Draft(self.ruled)
        self.close.decide(draft)
        return draft
