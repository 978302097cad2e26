"""A map being edited. It travels in its page's form, as text, and replaces the league's only when saved."""

import re
from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec import Struct
from msgspec.structs import replace

from estandarte.campaign.board import LETTER_OF_TERRAIN, MAX_GENERALS, MAX_SQUARES, Board, Terrain
from estandarte.cartography import scene
from estandarte.cartography.fairness import judge_starts
from estandarte.cartography.generate import MIN_GENERALS
from estandarte.cartography.homes import place_homes
from estandarte.cartography.marching import Marches
from estandarte.formats.errors import BadInput
from estandarte.formats.maps import read_map
from estandarte.formats.maps.legend import check_squares
from estandarte.formats.positions import read_squares, write_squares
from estandarte.formats.text import excerpt
from estandarte.narration.campaign import terms
from estandarte.refusal import Refusal
from estandarte.web.league import scenes
from estandarte.web.league.citations import rejection_of
from estandarte.web.league.form_fields import generals_field
from estandarte.web.league.locked import require_unstarted
from estandarte.web.league.store import board_of, given_homes, set_map
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Footing, League, Seat
from estandarte.web.models.accounts import name_key
from estandarte.web.rejections import ActionRejected
from estandarte.web.signup import actions as signup
from estandarte.web.versions import version_of

# Our own bounds on `Fairness.spread`. Generated maps for 26 are under the first.
EVEN, UNEVEN = 0.12, 0.25


class MapDraft(Struct, frozen=True):
    board: Board
    homes: tuple[int, ...]
    given: dict[int, Seat] = {}  # by home

    @property
    def as_text(self) -> dict[str, str]:
        homes = (f"{home} {self.given[home].name}" if home in self.given else str(home) for home in self.homes)
        return {"terrain": "\n".join(self.board.rows), "homes": "\n".join(homes)}

    def painted(self, squares: Iterable[int], terrain: Terrain) -> "MapDraft":
        letters, width = list("".join(self.board.rows)), self.board.width
        for square in squares:
            if square not in self.board.terrain:
                raise Refusal("off_map", square=square)
            letters[square - 1] = LETTER_OF_TERRAIN[terrain]
        rows = ("".join(letters[start : start + width]) for start in range(0, len(letters), width))
        return replace(self, board=Board(tuple(rows)))


def settled(board: Board, generals: int, seed: int = 0) -> MapDraft:
    """With a home for each general that there is room for."""
    return MapDraft(board, place_homes(board, min(generals, len(board.land)), seed))


def saved(viewer: LeagueViewer) -> MapDraft:
    seats = {seat.pk: seat for seat in viewer.seats}
    given = {home: seats[seat] for seat, home in given_homes(viewer.league).items() if seat in seats}
    return MapDraft(viewer.state.board, tuple(viewer.league.homes), given)


def stamp_of(league: League) -> str:
    return version_of(league.terrain, league.homes, sorted(given_homes(league).items()))


def save(league: League, draft: MapDraft, seen: str) -> None:
    judge_starts(draft.board, draft.homes)
    if len(draft.homes) < MIN_GENERALS:
        raise ActionRejected(_("A map needs at least two homes."))
    given = {seat.pk: home for home, seat in draft.given.items()}
    with signup.locked(league) as league:
        require_unstarted(league)
        if (board_of(league), tuple(league.homes), given_homes(league)) == (
            draft.board,
            draft.homes,
            given,
        ):
            return
        if seen != stamp_of(league):
            raise ActionRejected(
                _("The league's map has changed since you opened this page. Save again to replace it.")
            )
        set_map(league, draft.board, draft.homes)
        league.save(update_fields=["terrain", "homes"])
        Footing.objects.filter(seat__league=league).update(home=None)
        for seat in league.seats.filter(pk__in=given):
            Footing.objects.update_or_create(seat=seat, defaults={"home": given[seat.pk]})


def appraisal(viewer: LeagueViewer, draft: MapDraft) -> dict[str, Any]:
    """The drawing, and what `setup/_fairness.html` says of it."""
    board, fault = draft.board, ""
    homes = [home for home in dict.fromkeys(draft.homes) if home in board.land]
    try:
        fairness = judge_starts(board, draft.homes)
    except Refusal as refusal:
        fault, fairness = str(rejection_of(refusal, viewer.voice)), judge_starts(board, homes)
    numbers = {home: number for number, home in enumerate(draft.homes, 1) if home in board.terrain}
    unreachable = fairness.unreachable if homes else ()
    marks = (
        *(scene.Mark(square, "unreachable") for square in unreachable),
        *(scene.Mark(home, "home", str(number)) for home, number in numbers.items()),
    )
    title = _("Map of %(league)s") % {"league": viewer.league.name}
    shares = [start.land for start in fairness.starts]
    return {
        "map": scenes.svg(scene.Scene(board, marks=marks, title=title)),
        "board": board,
        "fault": fault,
        "starts": [(numbers[start.home], start, draft.given.get(start.home)) for start in fairness.starts],
        "evenness": "even" if fairness.spread <= EVEN else "middling" if fairness.spread <= UNEVEN else "uneven",
        "least": round(min(shares, default=0)),
        "most": round(max(shares, default=0)),
        "unreachable": len(unreachable),
        "unreachable_squares": excerpt(write_squares(unreachable), 120),
        "islands": sum(not land.isdisjoint(homes) for land in Marches(board).landmasses()),
    }


def terrain_choices() -> list[tuple[str, str]]:
    return [(terrain.value, terms.capitalised(terms.terrain(terrain))) for terrain in Terrain]


class DraftForm(forms.Form):
    terrain = forms.CharField(
        label=gettext_lazy("Terrain, a letter for each square"),
        help_text=gettext_lazy("Write . for plain, h for hill, f for forest, m for mountain and ~ for water."),
        widget=forms.Textarea({"class": "grid-text", "wrap": "off", "spellcheck": "false", "autocapitalize": "off"}),
    )
    homes = forms.CharField(
        label=gettext_lazy("Homes, one on each line"),
        help_text=gettext_lazy("The number of the square and, to give it to someone, their name."),
        required=False,
        widget=forms.Textarea({"spellcheck": "false"}),
    )
    squares = forms.CharField(
        label=gettext_lazy("Squares to paint"), help_text=gettext_lazy("For example: 12 13 20-25"), required=False
    )
    paint = forms.ChoiceField(label=gettext_lazy("Paint them as"), choices=terrain_choices, required=False)
    spread = generals_field(gettext_lazy("Number of homes"))
    seen = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, viewer: LeagueViewer, data: Any = None, initial: dict[str, Any] | None = None) -> None:
        super().__init__(data, initial=initial, use_required_attribute=False)
        self.viewer = viewer
        self.fields["spread"].required = self.data.get("action") == "spread"

    @classmethod
    def showing(cls, viewer: LeagueViewer, draft: MapDraft, seen: str) -> "DraftForm":
        spread = len(draft.homes) if len(draft.homes) >= MIN_GENERALS else viewer.league.places
        return cls(viewer, initial=draft.as_text | {"seen": seen, "spread": spread})

    def clean_terrain(self) -> Board:
        text = self.cleaned_data["terrain"]
        rows = tuple(text.split())
        try:
            if re.fullmatch(r"[.hfm~\r\n]+", text) and len(set(map(len, rows))) == 1:
                check_squares(len(rows[0]), len(rows))
                return Board(rows)
            found = read_map(text)
        except BadInput as fault:
            raise forms.ValidationError(str(fault)) from None
        if found.board is None:
            mark, message = found.unmatched[0], _("Row %(row)d, column %(column)d: %(mark)s is not a terrain.")
            raise forms.ValidationError(message % {"row": mark.row, "column": mark.column, "mark": mark.label})
        return found.board

    def clean_homes(self) -> list[tuple[int, Seat | None]]:
        seats = {name_key(seat.name): seat for seat in self.viewer.seats}
        homes: list[tuple[int, Seat | None]] = []
        for line in filter(str.strip, self.cleaned_data["homes"].splitlines()):
            number, *name = line.split()
            if not re.fullmatch(r"[0-9]{1,5}", number):
                message = _("“%(line)s” does not begin with the number of a square.")
                raise forms.ValidationError(message % {"line": excerpt(line)})
            seat = seats.pop(name_key(" ".join(name)), None) if name else None
            if name and seat is None:
                message = _("“%(name)s” has not signed up, or already has another home.")
                raise forms.ValidationError(message % {"name": excerpt(" ".join(name))})
            homes.append((int(number), seat))
        if len(homes) > MAX_GENERALS:
            raise forms.ValidationError(_("A map has at most %(limit)d homes.") % {"limit": MAX_GENERALS})
        return homes

    def clean_squares(self) -> tuple[int, ...]:
        try:
            return read_squares(self.cleaned_data["squares"])
        except BadInput as fault:
            raise forms.ValidationError(str(fault)) from None

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        given = {home: seat for home, seat in data["homes"] if seat}
        self.draft = MapDraft(data["terrain"], tuple(home for home, _seat in data["homes"]), given)
        try:
            self.draft = self.draft.painted(data["squares"], Terrain(data["paint"] or Terrain.PLAIN))
            if self.data.get("action") == "spread":
                seed = int(version_of(self.draft.homes), 16)  # so that asking again gives another arrangement
                self.draft = MapDraft(self.draft.board, place_homes(self.draft.board, data["spread"], seed))
        except Refusal as refusal:
            self.add_error(
                "squares" if refusal.code == "off_map" else "spread", str(rejection_of(refusal, self.viewer.voice))
            )


class GeneratorForm(forms.Form):
    generals = generals_field(gettext_lazy("Generals"))
    seed = forms.IntegerField(required=False, min_value=0, max_value=10**9, widget=forms.HiddenInput)


class BlankForm(forms.Form):
    columns = forms.IntegerField(label=gettext_lazy("Columns"), min_value=2, max_value=MAX_SQUARES // 2)
    rows = forms.IntegerField(label=gettext_lazy("Rows"), min_value=2, max_value=MAX_SQUARES // 2)

    def clean(self) -> None:
        try:
            check_squares(self.cleaned_data.get("columns", 0), self.cleaned_data.get("rows", 0))
        except BadInput as fault:
            self.add_error("columns", str(fault))
