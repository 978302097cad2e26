"""Setting up a game, taking a seat at one, and moving."""

import msgspec
from django import forms
from django.core.exceptions import BadRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from estandarte.formats.errors import BadInput
from estandarte.formats.generals import SHIPPED_BOARDS, read_board, shipped_board
from estandarte.formats.text import MAX_UPLOAD_BYTES
from estandarte.generals.board import Board
from estandarte.generals.commands import Action
from estandarte.generals.state import Opening, Rules
from estandarte.web.forms.fields import LineField
from estandarte.web.generals.seats import RANKS

MAX_PLACES = 40
MAX_BUILDINGS = 12
STANDARD = Rules()


class MoveForm(forms.Form):
    to_the_end = forms.BooleanField(required=False)

    def action(self, seat: int) -> Action:
        """The other fields are the action's, but for the seat, which is the visitor's own. Dice are not actions."""
        try:
            action: Action = msgspec.convert(dict(self.data.items()) | {"seat": seat}, Action, strict=False)
        except msgspec.ValidationError as error:
            raise BadRequest(str(error)) from None
        return action


class SeatNameForm(forms.Form):
    name = LineField(label=_("Your name"), max_length=40, required=False)


class NewGameForm(SeatNameForm):
    use_required_attribute = False  # a browser cannot point at a field in a folded section

    opponent = forms.ChoiceField(
        choices=[(kind, kind) for kind in ("computer", "friend", "device")], initial="computer"
    )
    level = forms.ChoiceField(
        label=_("The computer's rank"),
        choices=RANKS,
        help_text=_("The recruit moves at random, the captain takes what he sees, and the marshal looks ahead."),
        initial="greedy",
        widget=forms.RadioSelect,
    )
    other_name = LineField(label=_("The other player's name"), max_length=40, required=False)
    board = forms.ChoiceField(choices=[(name, name) for name in SHIPPED_BOARDS], initial=SHIPPED_BOARDS[0])
    regiments_per_building = forms.IntegerField(
        label=_("Reinforcements for each building"), min_value=1, max_value=3, initial=STANDARD.regiments_per_building
    )
    movement = forms.IntegerField(
        label=_("Roads that a general marches in a turn"), min_value=1, max_value=4, initial=STANDARD.movement
    )
    turns = forms.IntegerField(label=_("Turns for each player"), min_value=1, max_value=30, initial=STANDARD.turns)
    own_board = forms.FileField(
        label=_("A board of your own"),
        help_text=_("A board file, as the manual describes it. It takes the place of the board chosen above."),
        required=False,
    )

    def clean_own_board(self) -> Board | None:
        if not (upload := self.cleaned_data["own_board"]):
            return None
        try:
            board = read_board(upload.read(MAX_UPLOAD_BYTES + 1))
        except BadInput as fault:
            raise forms.ValidationError(str(fault)) from None
        if not board.spots:
            raise forms.ValidationError(gettext("To be drawn, a board needs each place's position, under “places”."))
        if len(board.spots) > MAX_PLACES or len(board.buildings) > MAX_BUILDINGS:
            advice = gettext("A phone has room for %(places)d places and %(buildings)d buildings at most.")
            raise forms.ValidationError(advice % {"places": MAX_PLACES, "buildings": MAX_BUILDINGS})
        return board

    def opening(self) -> Opening:
        given = self.cleaned_data
        rules = Rules(**{setting: given[setting] for setting in ("regiments_per_building", "movement", "turns")})
        return Opening(given["own_board"] or shipped_board(given["board"]), rules)
