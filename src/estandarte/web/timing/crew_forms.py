"""A form for each part of a crew. A field has the name of the key that it sets."""

from collections.abc import Callable
from typing import Any, ClassVar, get_args

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from estandarte.narration.timing import profiles
from estandarte.narration.timing.terms import step_name, timing_name
from estandarte.timing import crews
from estandarte.timing.crews import MAX_AMOUNT, MAX_NAME, MAX_TEXT
from estandarte.web.forms.fields import LineField
from estandarte.web.timing.fields import ConditionField, ConvertedField, FlipsField, SuitsField


def _name() -> forms.CharField:
    return LineField(label=_("Name"), max_length=MAX_NAME)


def _number(label: Any, initial: int | None, least: int = 0, most: int = MAX_AMOUNT, **more: Any) -> forms.Field:
    """With no initial value, it may be left empty."""
    required = initial is not None
    return forms.IntegerField(label=label, initial=initial, min_value=least, max_value=most, required=required, **more)


def _tick(label: Any, initial: bool = False) -> forms.BooleanField:
    return forms.BooleanField(label=label, initial=initial, required=False)


def _choice(label: Any, choices: Callable[[], dict[str, Any]], required: bool = True, **more: Any) -> forms.Field:
    return forms.TypedChoiceField(label=label, choices=choices, empty_value=None, required=required, **more)


def _reach(initial: str = "other") -> forms.Field:
    choices = {
        "other": _("The other model involved, or this one if there is none"),
        "self": _("This model"),
        "area": _("Models in an area, such as a pulse"),
    }
    return _choice(_("Whom it affects"), lambda: choices, initial=initial, widget=forms.RadioSelect)


class TrackField(ConvertedField, forms.RegexField):
    """Three numbers as players write them: 2/3/5."""

    def __init__(self, label: Any, help_text: Any, empty: tuple[int, ...] | None) -> None:
        pattern = r"^(?:30|[12]?[0-9])(?:[ /,-]+(?:30|[12]?[0-9])){2}$"
        super().__init__(pattern, label=label, help_text=help_text, required=False, strip=True, max_length=20)
        self.error_messages["invalid"] = _("Write three numbers up to 30, as in 2/3/5.")
        self.when_empty = empty

    def prepare_value(self, value: Any) -> Any:
        return value if value is None or isinstance(value, str) else "/".join(map(str, value))

    def clean(self, value: Any) -> Any:
        text = super().clean(value)
        return tuple(map(int, text.translate(str.maketrans("/,-", "   ")).split())) if text else self.when_empty


class CrewFileForm(forms.Form):
    file = forms.FileField(label=_("Or load a crew’s file"), allow_empty_file=True)


class PartForm(forms.Form):
    title: ClassVar[Any]
    lists: ClassVar[dict[str, Any]] = {}  # the keys that hold other parts, with their headings

    def __init__(self, data: Any, initial: dict[str, object]) -> None:
        super().__init__(data, initial=initial)
        if self.is_bound and not initial:
            # The suggestions for a new part must not be shown as what is saved now.
            for field in self.fields.values():
                field.initial = None


class CrewForm(PartForm):
    title = pgettext_lazy("malifaux", "Crew")
    lists = {"models": _("Models"), "conditions": _("Conditions of its own")}
    name = _name()
    soulstones = _number(_("Soulstones"), 3)


class CrewModelForm(PartForm):
    title = _("Model")
    lists = {"actions": _("Actions"), "triggers": _("Triggers when defending"), "abilities": _("Abilities")}
    name = _name()
    wounds = _number(pgettext_lazy("malifaux", "Wounds"), 6, least=1)
    defense = _number(pgettext_lazy("stat", "Defence"), 5)
    willpower = _number(pgettext_lazy("stat", "Willpower"), 5)
    armor = _number(_("Armour"), 0)
    suits = SuitsField(label=_("Suits when defending"))
    master = _tick(_("It is a master, with 3 AP"))
    stones = _tick(_("It may spend soulstones"))


class ActionForm(PartForm):
    title = pgettext_lazy("malifaux", "Action")
    lists = {"steps": _("Effects, in written order"), "triggers": _("Triggers")}
    name = _name()
    cost = _number(_("Cost in AP"), 1, most=4)
    stat = _number(pgettext_lazy("malifaux", "Stat"), 5)
    suits = SuitsField(label=_("Printed suits"))
    flips = FlipsField(label=_("Pluses or minuses"))
    resist = _choice(
        _("Resisted with"),
        lambda: {"": _("Nothing: it is tactical"), **profiles.resistances()},
        False,
        initial="defense",
    )
    target = _number(_("Target number"), None, help_text=_("A tactical action with none needs no duel."))
    needs = SuitsField(label=_("Suits required"))
    aimed = _tick(_("It has a target even when it is tactical"))
    sight = _tick(_("Its target must be in line of sight"), True)


class TriggerForm(PartForm):
    title = pgettext_lazy("malifaux", "Trigger")
    lists = {"effects": _("Effects, in written order")}
    name = _name()
    suits = SuitsField(label=_("Suits required"))
    timing = _choice(_("Timing"), lambda: {one or "": timing_name(one) for one in (None, *crews.STEP_TIMINGS)}, False)


class AbilityForm(PartForm):
    title = pgettext_lazy("malifaux", "Ability")
    lists = TriggerForm.lists
    name = _name()
    timing = _choice(_("Timing"), lambda: {one: timing_name(one) for one in crews.TURN_TIMINGS + crews.STEP_TIMINGS})
    role = _choice(_("Whose step or duel"), profiles.roles)
    optional = _tick(_("Ask each time, because it is optional or depends on distance"))


class ConditionForm(PartForm):
    title = pgettext_lazy("malifaux", "Condition")
    lists = {"upkeep": _("Effects at upkeep")}
    name = _name()
    lasts = _choice(_("How long it lasts"), profiles.durations)
    points = _number(_("Change to AP"), 0, least=-3, most=3)
    flips = FlipsField(label=_("Pluses or minuses on the model’s duels"))
    scales = _tick(_("Fixed damage and healing count once for each point of it"))


class DamageForm(PartForm):
    title = pgettext_lazy("malifaux", "Damage")
    flip = TrackField(_("Damage flip"), _("Weak, moderate and severe, as in 2/3/5."), None)
    blasts = TrackField(_("Blast markers"), _("For weak, moderate and severe, as in 0/1/2."), (0, 0, 0))
    amount = _number(_("Or a fixed amount"), None)
    on = _reach()


class HealForm(PartForm):
    title = pgettext_lazy("malifaux", "Healing")
    amount = _number(_("Wounds healed"), 1)
    on = _reach()


class GiveForm(PartForm):
    title = ConditionForm.title
    condition = ConditionField(
        label=title, max_length=MAX_NAME, help_text=_("Fast, Slow, one of the crew’s own, or any name.")
    )
    amount = _number(_("Points added, or taken if negative"), 1, least=-MAX_AMOUNT)
    on = _reach()


class DrawForm(PartForm):
    title = _("Draw cards")
    amount = _number(_("How many cards"), 1, least=1, most=6)
    on = _reach("self")


class ModifyForm(PartForm):
    title = _("Change the damage")
    flips = FlipsField(label=_("Pluses or minuses"))
    amount = _number(_("Points added, or taken if negative"), 0, least=-MAX_AMOUNT)


class ReminderForm(PartForm):
    title = pgettext_lazy("malifaux", "Reminder")
    text = forms.CharField(label=_("What to do at the table"), max_length=MAX_TEXT)
    step = _choice(_("It counts as"), lambda: {step: step_name(step) for step in get_args(crews.TableStep)})
    on = _reach()


class SimpleDuelForm(PartForm):
    title = _("Simple duel")
    lists = {"failing": _("Effects on a model that fails")}
    resist = _choice(_("Resisted with"), profiles.resistances)
    target = _number(_("Target number"), 12)
    needs = SuitsField(label=_("Suits required"))
    on = _reach()


FORMS: dict[type[crews.Data], type[PartForm]] = {
    crews.Crew: CrewForm,
    crews.Model: CrewModelForm,
    crews.Action: ActionForm,
    crews.Trigger: TriggerForm,
    crews.Ability: AbilityForm,
    crews.Condition: ConditionForm,
    crews.Damage: DamageForm,
    crews.Heal: HealForm,
    crews.Give: GiveForm,
    crews.Draw: DrawForm,
    crews.Modify: ModifyForm,
    crews.Reminder: ReminderForm,
    crews.SimpleDuel: SimpleDuelForm,
}
