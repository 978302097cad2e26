"""Which edition a page is for. A browser remembers the choice, but a link's own edition always wins."""

from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from estandarte.formats.text import excerpt
from estandarte.narration.timing.editions import words_of
from estandarte.narration.timing.refusals import explain_refusal
from estandarte.refusal import Refusal
from estandarte.timing.editions import EDITIONS, SECOND, Edition

COOKIE = "malifaux_edition"
_NUMBERED = {str(number): edition for number, edition in EDITIONS.items()}


def edition_asked(request: HttpRequest) -> Edition:
    """A question that names no edition is of the second. An address with no question follows the visitor's choice."""
    if not request.GET:
        return _chosen(request) or SECOND
    return _named(request)


def edition_context(request: HttpRequest, edition: Edition) -> dict[str, object]:
    """For the switch, and for links to the other tools."""
    return {
        "edition": edition,
        "words": words_of(edition),
        "editions": [(one, words_of(one).name) for one in EDITIONS.values()],
        "edition_query": f"?edition={(_chosen(request) or edition).number}",
    }


@require_safe
def choose_edition(request: HttpRequest) -> HttpResponse:
    """Back to the same tool. The odds keep the cards and figures; a referee's situation belongs to its edition."""
    edition = _named(request)
    back = request.GET.get("next", "")
    tool = next((tool for tool in ("odds", "referee") if back.startswith(reverse(f"timing:{tool}"))), "home")
    query = QueryDict(urlsplit(back).query if tool == "odds" else "", mutable=True)
    query["edition"] = str(edition.number)
    response = redirect(f"{reverse(f'timing:{tool}')}?{query.urlencode()}")
    response.set_cookie(
        COOKIE, str(edition.number), max_age=settings.LANGUAGE_COOKIE_AGE, secure=request.is_secure(), samesite="Lax"
    )
    return response


def _chosen(request: HttpRequest) -> Edition | None:
    return _NUMBERED.get(request.COOKIES.get(COOKIE, ""))


def _named(request: HttpRequest) -> Edition:
    number = request.GET.get("edition")
    if number and number not in _NUMBERED:
        refusal = Refusal("unknown_edition", given=excerpt(number), known=", ".join(_NUMBERED))
        messages.error(request, explain_refusal(refusal))
    return _NUMBERED.get(number or "", SECOND)
