"""What every form says of itself, in the signed field that `{% form_token %}` puts in it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from django.core import signing
from django.http import HttpRequest, QueryDict

from estandarte.web.site.requests import is_htmx

TOKEN_FIELD = "_form"
VERSION_FIELD = "version"
ACTING_FIELD = "acting_for"  # see `league.acting`
_SALT = "form token"


@dataclass
class SentForm:
    """The form that a request carries, and how it has fared so far. With no form, it is blank."""

    page: str = ""  # the address of the page that showed it
    user_id: int | None = None  # to whom
    text_fields: tuple[str, ...] = ()
    success: str = ""
    rejection: str = ""
    rule: str = ""  # the id of the rule that the rejection rests on
    failed: bool = False
    is_stale: bool = False
    is_shown_again: bool = False

    def typed_text(self, fields: QueryDict) -> list[str]:
        """In the order of the page. A field is listed without its form's prefix."""
        typed = (texts for name, texts in fields.lists() if name.rpartition("-")[2] in self.text_fields)
        return [text for texts in typed for text in texts if text.strip()]


def write_token(request: HttpRequest, text_fields: Iterable[str]) -> str:
    names = sorted({name.rpartition("-")[2] for name in text_fields})
    return signing.Signer(salt=_SALT).sign_object([page_address(request), request.user.pk, names])


def read_token(fields: QueryDict) -> SentForm:
    with suppress(signing.BadSignature):
        page, user_id, names = signing.Signer(salt=_SALT).unsign_object(fields.get(TOKEN_FIELD, ""))
        return SentForm(page, user_id, tuple(names))
    return SentForm()


def receive(request: HttpRequest) -> SentForm:
    """Read the request's form, once its size has been checked."""
    sent = vars(request)["sent_form"] = read_token(request.POST)
    return sent


def sent_form(request: HttpRequest) -> SentForm:
    sent: SentForm = vars(request).setdefault("sent_form", SentForm())
    return sent


def sent_version(request: HttpRequest) -> str | None:
    return request.POST.get(VERSION_FIELD)


def page_address(request: HttpRequest) -> str:
    """Where the page in the browser can be opened again. A form's or a fragment's own address may not be a page."""
    shown = request.htmx.current_url_abs_path if is_htmx(request) else ""  # type: ignore[attr-defined]
    if shown and not shown.startswith(("//", "/\\")):
        return str(shown)
    return sent_form(request).page or request.get_full_path()
