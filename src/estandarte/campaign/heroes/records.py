"""What a campaign's state holds about heroes and units.

Games are numbered through the season as they are first reported. Whatever lasts "for the next played battle" is stamped
with the number of a game, and holds until its fighter plays a later one. So nothing has to be erased to expire, and
striking a game from the record brings back what it had used up.
"""

from enum import StrEnum

from msgspec import Struct

from estandarte.campaign.ruleset import Role
from estandarte.refusal import Refusal

_RANKS = (Role.UNIT, Role.CHARACTER, Role.HERO, Role.COMMANDER)


class Mark(Struct, frozen=True, omit_defaults=True):
    """An achievement or a wound, by its id in the ruleset."""

    id: str
    game: int
    bought: bool = False  # with feats


class Recruit(Struct, frozen=True, omit_defaults=True):
    """A line of an army list. Its id is the general's own choice, and outlasts any edit."""

    id: str
    name: str
    role: Role = Role.UNIT
    points: float = 0
    fast: bool = False  # or scouting
    machine: bool = False

    def ranks_below(self, role: Role) -> bool:
        return _RANKS.index(self.role) < _RANKS.index(role)


class Fighter(Recruit, frozen=True):
    """A hero or unit, with what it has lived through."""

    games: tuple[int, ...] = ()
    feats: int = 0
    achievements: tuple[Mark, ...] = ()
    permanent: str | None = None
    used: tuple[Mark, ...] = ()  # the achievements that the permanent reward used up
    chosen: Mark | None = None
    wounds: tuple[Mark, ...] = ()
    scars: tuple[str, ...] = ()  # permanent wounds
    inherited: str | None = None  # the permanent reward of an earlier season, which scores nothing in this one
    earlier_games: int = 0  # played before this campaign's journal began

    @property
    def games_ever(self) -> int:
        return self.earlier_games + len(self.games)

    @property
    def scores_renown(self) -> bool:
        return self.permanent not in (None, self.inherited)

    @property
    def is_character(self) -> bool:
        return self.role is not Role.UNIT

    def still_has(self, mark: Mark) -> bool:
        return mark.game >= max(self.games, default=0)

    @property
    def different_achievements(self) -> list[str]:
        """Oldest first."""
        return list(dict.fromkeys(mark.id for mark in self.achievements))

    @property
    def rewards(self) -> list[str]:
        """Those that could be active in its next battle: the permanent one, then the newest first."""
        fresh = [mark.id for mark in reversed(self.achievements) if self.still_has(mark)]
        return list(dict.fromkeys([self.permanent, *fresh] if self.permanent else fresh))

    @property
    def choice(self) -> str | None:
        return (
            self.chosen.id if self.chosen and self.still_has(self.chosen) and self.chosen.id in self.rewards else None
        )

    @property
    def must_activate(self) -> bool:
        """It holds several rewards, and none has been picked for its next battle."""
        return not self.choice and len(self.rewards) > 1

    @property
    def active_reward(self) -> str | None:
        return self.choice or next(iter(self.rewards), None)


class Company(Struct, frozen=True, omit_defaults=True):
    """One general's heroes, units and quest."""

    fighters: dict[str, Fighter] = {}
    armies: dict[str, tuple[str, ...]] = {}  # by banner; a fighter in none is in reserve
    quest: str = ""
    quest_points: int = 0
    quest_chosen: bool = False  # false while it is only the one dealt, or the last one again
    next_quest: str | None = None  # taken up at the close
    forge_discount: int = 0
    double_games: int = 0  # still to be played with double feats
    former: str = ""  # who its general was in the season before

    def fighter(self, fighter: str) -> Fighter:
        """The fighter that a command names."""
        if fighter not in self.fighters:
            raise Refusal("no_such_fighter", name=fighter)
        return self.fighters[fighter]

    def army(self, banner: str) -> list[Fighter]:
        return [self.fighters[fighter] for fighter in self.armies.get(banner, ())]

    def in_order(self) -> list[Fighter]:
        return [self.fighters[fighter] for fighter in sorted(self.fighters)]


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    category: str
    value: int = 0


class Item(Struct, frozen=True):
    id: str
    name: str
    grade: str
    parts: tuple[Part, Part]
    general: str | None  # None once lost to the neutral force
    bearer: str | None
    since: int = 0  # the first game in which its bearer can have carried it
    inherited: bool = False  # forged in an earlier season, so it breaks no tie

    @property
    def value(self) -> int:
        return sum(part.value for part in self.parts)


class Dice(StrEnum):
    REAL = "real"
    SITE = "site"


class Fall(Struct, frozen=True):
    fighter: str
    roll: int
    dice: Dice = Dice.REAL


class Deed(Struct, frozen=True):
    fighter: str
    achievement: str


class Challenge(Struct, frozen=True):
    """None stands for the neutral force and its champion."""

    general: str | None  # the victor's
    victor: str | None
    vanquished: str | None


class Tally(Struct, frozen=True, omit_defaults=True):
    """What one general says of their own side after a game."""

    fought: tuple[str, ...] = ()
    feat: str | None = None
    deeds: tuple[Deed, ...] = ()
    fallen: tuple[Fall, ...] = ()
    challenges: tuple[Challenge, ...] = ()
    quest_point: bool = False


class Account(Struct, frozen=True, omit_defaults=True):
    """One side of a game: what was said, and how much of it has been applied."""

    tally: Tally | None = None
    vouched: tuple[Challenge, ...] = ()  # the opponent could dispute them, or the director entered them
    fixed_rolls: tuple[Fall, ...] = ()  # the site's dice and the re-roll, which no amendment changes
    rerolled: str | None = None
    reroll_paid: int = 0
    counted: bool = False
    doubled: bool = False
    feat: str | None = None
    scored: bool = False


class Spoils(Struct, frozen=True):
    challenge: Challenge
    items: tuple[str, ...]


class Aftermath(Struct, frozen=True):
    """Kept for each battle of this round that has been reported as played."""

    game: int
    accounts: dict[str, Account] = {}
    spoils: tuple[Spoils, ...] = ()

    def account(self, general: str) -> Account:
        return self.accounts.get(general) or Account()

    def tally(self, general: str) -> Tally:
        return self.account(general).tally or Tally()
