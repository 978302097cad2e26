"""Which names an account may have."""

import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from estandarte.formats.text import tidy
from estandarte.web.models.accounts import MAX_NAME_LENGTH, User, name_key

NAME_TAKEN = _("Somebody here already has that name. Add a surname or a nickname.")
TEXT_DIRECTION_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def check_name(typed: str, owner: User | None = None) -> str:
    """The name with tidy spaces and composed accents, if it is readable and nobody else's."""
    spaced = " ".join(User.normalize_username(typed).split())
    name = tidy(spaced)
    if not any(letter.isalnum() for letter in name_key(name)) or any(map(_is_control, spaced)):
        raise ValidationError(_("Write a name with letters or numbers, and no hidden characters."))
    if len(name) > MAX_NAME_LENGTH:
        raise ValidationError(_("Keep the name to %(limit)d characters.") % {"limit": MAX_NAME_LENGTH})
    if User.objects.filter(name_key=name_key(name)).exclude(pk=owner.pk if owner else 0).exists():
        raise ValidationError(NAME_TAKEN)
    return name


def _is_control(letter: str) -> bool:
    # XML cannot hold the two noncharacters, and names go into SVG and spreadsheets.
    unwritable = unicodedata.category(letter) in ("Cc", "Cs") or letter in "\ufffe\uffff"
    return unwritable or unicodedata.bidirectional(letter) in TEXT_DIRECTION_MARKS
