"""Who is being told, and what things are called."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from zoneinfo import ZoneInfo

from estandarte.campaign.kinds import Gender
from estandarte.campaign.orders import Order, OrderKind
from estandarte.campaign.state import Battle, BattleKind, Ending, Result, State, general_of
from estandarte.i18n import _, pgettext
from estandarte.narration import dates
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.kind_names import KindName, name_of


@dataclass(frozen=True)
class Voice:
    """`state` is the one that the events started from, in which a banner that they dissolve still has its kind."""

    state: State
    names: Mapping[str, str] = field(default_factory=dict)  # an id with no name is shown as it is
    listener: str | None = None  # the general who is spoken to as "you"
    place_names: Mapping[int, str] | None = None  # today's, with those that players gave; None for the state's
    banner_names: Mapping[str, str] = field(default_factory=dict)  # those that players gave
    team_names: Mapping[str, str] = field(default_factory=dict)
    own_words: Mapping[str, bool] = field(default_factory=dict)  # by rule: whether the director's text replaces ours

    def place_name(self, square: int) -> str:
        """Empty if it has none."""
        return self.state.place(square).name if self.place_names is None else self.place_names.get(square, "")

    def place(self, square: int) -> str:
        """For the middle of a sentence: its name, or else its number."""
        # Translators: "la 130". A hexagon has no article, which would have to join the preposition before it.
        return self.place_name(square) or pgettext("an unnamed place", "%(number)s") % {"number": square}

    def places(self, squares: Iterable[int], losers: Mapping[int, str] | None = None) -> str:
        """A list, which says whom each was taken from."""

        def item(square: int) -> str:
            name = self.place_name(square) or str(square)
            if not losers or square not in losers:
                return name
            return _("%(square)s (from %(loser)s)") % {"square": name, "loser": self.general(losers[square])}

        return terms.listed(map(item, squares))

    def general(self, general: str | None) -> str:
        return _("the neutral force") if general is None else self.names.get(general, general)

    def team(self, team: str) -> str:
        return self.team_names.get(team, team)

    def banner(self, banner: str) -> str:
        """Without its general: "main banner", "scout banner 2", "scout banner “The Greys”"."""
        if self.state.rules.has_challenges:
            return pgettext("a general's", "army")
        number = banner.rpartition(".")[2]
        if banner not in self.state.banners:
            return _("banner %(number)s") % {"number": number}
        name = self._kind_of(banner)
        if given := self.banner_names.get(banner):
            return f"{name.text} " + _("“%(title)s”") % {"title": given}
        return name.text if self.state.is_main(self.state.banners[banner]) else f"{name.text} {number}"

    def _kind_of(self, banner: str) -> KindName:
        """Always a singular, since it is the subject of many verbs."""
        name = name_of(self.state.banners[banner].kind, self.state.rules)
        if name.is_plural:
            return name._replace(text=_("banner of %(troops)s") % {"troops": name.text}, gender=Gender.MASCULINE)
        return name

    def whose_banner(self, banner: str) -> str:
        owner = self.general(general_of(banner))
        if banner in self.state.banners and self._kind_of(banner).article == "la":
            # Translators: this opens a sentence.
            return pgettext("feminine", "%(general)s's %(banner)s") % {"general": owner, "banner": self.banner(banner)}
        # Translators: this opens a sentence.
        return _("%(general)s's %(banner)s") % {"general": owner, "banner": self.banner(banner)}

    def moment(self, moment: datetime) -> str:
        return dates.day_and_time(moment.astimezone(ZoneInfo(self.state.time_zone)))

    def order(self, order: Order | None) -> str:
        if order is None:
            return _("No order")
        if order.builds:
            return _("Build: %(construction)s") % {"construction": terms.construction(order.builds, self.state.rules)}
        if not order.route:
            return _("Raze") if order.kind is OrderKind.RAZE else _("Hold position")
        action = {
            OrderKind.MOVE: _("Move to %(place)s"),
            OrderKind.CHARGE: _("Charge %(place)s"),
            OrderKind.SUPPORT: _("Support the charge on %(place)s"),
        }[order.kind] % {"place": self.place(order.route[-1])}
        if len(order.route) == 1:
            return action
        return _("%(action)s, by way of %(squares)s") % {"action": action, "squares": self.places(order.route[:-1])}

    def battle(self, battle: Battle) -> str:
        one = battle.sides[0].general
        sides = {"one": self.general(one), "other": self.general(battle.opponent_of(one))}
        return _("%(one)s against %(other)s") % sides

    def battlefield(self, battle: Battle) -> str:
        """Empty unless it is fought at a place with a name."""
        return self.place_name(battle.square) if battle.square else ""

    def battle_title(self, battle: Battle) -> str:
        """Such as "Assault on Vado Gris". With no name for its place, it is only the kind of battle."""
        if not (place := self.battlefield(battle)):
            return terms.battle_title(battle)
        text = _("Assault on %(place)s") if battle.kind is BattleKind.ASSAULT else _("Battle of %(place)s")
        return text % {"place": place}

    def outcome(self, battle: Battle, result: Result) -> str:
        """A sentence with who fought, where, and how it ended."""
        text = f"{self.battle(battle)}: {self.result(battle, result)}."
        return f"{self.battle_title(battle)}. {text}" if self.battlefield(battle) else text

    def result(self, battle: Battle, result: Result) -> str:
        loser = battle.opponent_of(result.winner) if result.winner else battle.sides[0].general
        text = {
            Ending.WON: _("Victory for %(winner)s"),
            Ending.DRAWN: _("A draw"),
            Ending.FLED: _("Victory for %(winner)s: %(loser)s fled"),
            Ending.FORFEITED: _("Victory for %(winner)s: %(loser)s did not turn up"),
            Ending.UNPLAYED: _("Not played"),
        }[result.ending]
        return text % {"winner": self.general(result.winner), "loser": self.general(loser)}
