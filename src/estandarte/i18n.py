"""Translation for code that runs both with and without the site.

Messages are English until the site installs its translator, which follows the language of each request.
"""

from gettext import NullTranslations
from typing import Protocol


class Translator(Protocol):
    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


_translator: Translator = NullTranslations()


def install(translator: Translator) -> None:
    global _translator
    _translator = translator


def _(message: str) -> str:
    return _translator.gettext(message)


def gettext_noop(message: str) -> str:
    """Marks a message of a table for the catalogue. Whoever picks one out passes it to `_`."""
    return message


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translator.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _translator.pgettext(context, message)
