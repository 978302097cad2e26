"""Who played an extra game and how it ended, and who volunteers."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from estandarte.campaign.extra_games import MOST_ON_A_SIDE, MOST_SIDES
from estandarte.campaign.ruleset import Credit
from estandarte.campaign.state import Battle, ExtraGame, Sides
from estandarte.narration.campaign.extra_games import credit_name
from estandarte.web.extra_games.rulings import GameRuling
from estandarte.web.league.form_fields import Pick, PickingForm, generals, reason_field
from estandarte.web.league.viewer import LeagueViewer

DRAW = "draw"
PLACES = [[f"side{side}-{place}" for place in range(MOST_ON_A_SIDE)] for side in range(MOST_SIDES)]


class _GameForm(PickingForm):
    def questions(self) -> dict[str, forms.Field]:
        titles = [_("First side"), _("Second side"), _("Third side"), _("Fourth side")]
        self.titles, named = titles, generals(self.viewer)
        asked: dict[str, forms.Field] = {}
        for side, (leader, *partners) in enumerate(PLACES):
            asked[leader] = Pick(_("General"), named, required=side < 2)
            asked |= {name: Pick(_("Together with"), named, blank=_("Nobody"), required=False) for name in partners}
        return asked | {"winner": Pick(_("Who won?"), [*enumerate(titles), (DRAW, _("A draw"))])}

    def side_fields(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [(title, [self[name] for name in names]) for title, names in zip(self.titles, PLACES, strict=True)]

    @property
    def has_more_sides(self) -> bool:
        return any(self[name].value() for names in PLACES[2:] for name in names)

    def clean(self) -> None:
        if not self.errors and self.cleaned_data["winner"] not in (DRAW, *self._filled):
            self.add_error("winner", _("The winner must be one of the sides that played."))

    @property
    def _filled(self) -> dict[int, tuple[str, ...]]:
        sides = (tuple(filter(None, map(self.cleaned_data.get, names))) for names in PLACES)
        return {index: side for index, side in enumerate(sides) if side}

    @property
    def sides(self) -> Sides:
        return tuple(self._filled.values())

    @property
    def winner(self) -> int | None:
        return None if self.cleaned_data["winner"] == DRAW else list(self._filled).index(self.cleaned_data["winner"])


class ReportForm(_GameForm):
    def questions(self) -> dict[str, forms.Field]:
        asked, rules = super().questions(), self.viewer.state.rules
        asked[PLACES[0][0]].initial = self.viewer.me
        if rules.extra_games is not Credit.RECORD or rules.has_challenges:
            asked["friendly"] = forms.BooleanField(label=_("A friendly: it counts for nothing"), required=False)
        return asked


class RulingForm(_GameForm):
    def __init__(self, viewer: LeagueViewer, round_number: int, game: ExtraGame | None, data: Any = None) -> None:
        self.round, self.game = round_number, game
        usual = viewer.state.rules.extra_games
        initial: dict[str, object] = {"credit": Credit.PLAYED if usual is Credit.NOTHING else usual}
        if game:
            initial = {"credit": game.credit, "winner": DRAW if game.winner is None else game.winner}
            for names, side in zip(PLACES, game.sides, strict=False):
                initial |= zip(names, side, strict=False)
        super().__init__(viewer, data, initial=initial)

    def questions(self) -> dict[str, forms.Field]:
        credits = [(credit, credit_name(credit)) for credit in Credit if self.game or credit is not Credit.NOTHING]
        counts = Pick(_("How does it count?"), credits, widget=forms.RadioSelect)
        return super().questions() | {"credit": counts, "note": reason_field()}

    def ruling(self) -> GameRuling:
        number, given = self.game.number if self.game else None, self.cleaned_data
        return GameRuling(self.round, number, self.sides, self.winner, given["credit"], given["note"])


class VolunteerForm(PickingForm):
    def __init__(self, viewer: LeagueViewer, battle: Battle, data: Any = None) -> None:
        self.battle = battle
        super().__init__(viewer, data, initial={"volunteer": battle.volunteer})

    def questions(self) -> dict[str, forms.Field]:
        others = generals(self.viewer, [name for name in self.viewer.state.seats if name not in self.battle.generals])
        return {"volunteer": Pick(_("Who plays the other side?"), others, blank=_("Nobody"), required=False)}
