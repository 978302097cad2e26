"""Form fields that several Malifaux pages share."""

from itertools import combinations_with_replacement
from typing import Any

from django import forms

from estandarte.narration.timing.profiles import flips_text
from estandarte.narration.timing.terms import condition_name, suit_names
from estandarte.timing.cards import MAX_EXTRA_CARDS, SUITS
from estandarte.timing.crews import FAST, MAX_SUITS, SLOW
from estandarte.web.forms.fields import LineField


class ConvertedField(forms.Field):
    """A field whose saved value is not the text that it shows."""

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(self.prepare_value(initial), data)


class SuitsField(ConvertedField, forms.ChoiceField):
    """One list for any few suits. Its value is a tuple of them."""

    def __init__(self, **options: Any) -> None:
        super().__init__(choices=self._listed, required=False, **options)

    @staticmethod
    def _listed() -> list[tuple[str, str]]:
        sets = (suits for size in range(MAX_SUITS + 1) for suits in combinations_with_replacement(SUITS, size))
        return [("".join(suits), suit_names(suits) or "—") for suits in sets]

    def prepare_value(self, value: Any) -> Any:
        return value if value is None or isinstance(value, str) else spelt(value)

    def clean(self, value: Any) -> tuple[str, ...]:
        return tuple(super().clean(value))


class FlipsField(forms.TypedChoiceField):
    def __init__(self, **options: Any) -> None:
        choices = [(flips, flips_text(flips) or "—") for flips in range(MAX_EXTRA_CARDS, -MAX_EXTRA_CARDS - 1, -1)]
        super().__init__(choices=choices, coerce=int, initial=0, required=False, **options)

    def clean(self, value: Any) -> int:
        return super().clean(value) or 0


class ConditionField(ConvertedField, LineField):
    """Any name. Those of the rules' own conditions are understood in the reader's language."""

    def prepare_value(self, value: Any) -> Any:
        return value and condition_name(value)

    def clean(self, value: Any) -> str:
        name: str = super().clean(value)
        return next((one.name for one in (FAST, SLOW) if condition_name(one.name).casefold() == name.casefold()), name)


def spelt(suits: tuple[str, ...]) -> str:
    return "".join(sorted(suits, key=SUITS.index))
