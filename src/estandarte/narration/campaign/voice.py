"""Who is being told, and what things are called."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from zoneinfo import ZoneInfo

from estandarte.campaign.kinds import Gender
from estandarte.campaign.orders import Order, OrderKind
from estandarte.campaign.state import Battle, Ending, Result, State, general_of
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

    def place_name(self, square: int) -> str:
        """Empty if it has none."""
        return self.state.place(square).name if self.place_names is None else self.place_names.get(square, "")

    def general(self, general: str | None) -> str:
        return _("the neutral force") if general is None else self.names.get(general, general)

    def team(self, team: str) -> str:
        return self.team_names.get(team, team)

    def banner(self, banner: str) -> str:
        """Without its general: "main banner", "scout banner 2"."""
        if self.state.rules.has_challenges:
            return pgettext("a general's", "army")
        number = banner.rpartition(".")[2]
        if banner not in self.state.banners:
            return _("banner %(number)s") % {"number": number}
        name = self._kind_of(banner)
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
            OrderKind.MOVE: _("Move to %(square)s"),
            OrderKind.CHARGE: _("Charge %(square)s"),
            OrderKind.SUPPORT: _("Support the charge on %(square)s"),
        }[order.kind] % {"square": order.route[-1]}
        if len(order.route) == 1:
            return action
        return _("%(action)s, by way of %(squares)s") % {"action": action, "squares": terms.listed(order.route[:-1])}

    def battle(self, battle: Battle) -> str:
        one = battle.sides[0].general
        sides = {"one": self.general(one), "other": self.general(battle.opponent_of(one))}
        return _("%(one)s against %(other)s") % sides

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
