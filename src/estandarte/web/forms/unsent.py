"""A form whose session had ended waits while its author signs in, and is then offered for sending again."""

import math
import secrets
from datetime import timedelta
from typing import NamedTuple
from urllib.parse import urlsplit

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from estandarte.web.forms.double_taps import earlier_location
from estandarte.web.forms.queued import Outcome, queued_id
from estandarte.web.forms.sent import read_token, receive, sent_form
from estandarte.web.forms.submitting import turn_back
from estandarte.web.site import errors, limits
from estandarte.web.site.requests import is_htmx

KEPT = timedelta(hours=1)
MOST_KEPT = 30  # for one account


class UnsentForm(NamedTuple):
    address: str
    fields: str  # URL-encoded
    file_fields: list[str]  # files are not kept, and are asked for again


def keep_until_signed_in(request: HttpRequest) -> HttpResponse:
    sent, key = sent_form(request), secrets.token_urlsafe(16)
    sent.failed = True
    if request.path == reverse("account_logout") and not request.user.is_authenticated:
        return redirect("home")
    if wait := limits.spend(f"unsent forms {sent.user_id}", MOST_KEPT, KEPT):
        return errors.too_often(request, math.ceil(wait.total_seconds()))
    cache.set(f"unsent:{sent.user_id}:{key}", tuple(_unsent(request)), KEPT.total_seconds())
    address = reverse("unsent_form", args=[key])
    if request.user.is_authenticated:
        return redirect(address)
    messages.warning(request, _("Your session had ended, so that is not saved yet. Sign in to send it."))
    return redirect_to_login(address)


@require_safe
@login_required
def offer_again(request: HttpRequest, key: str) -> HttpResponse:
    """Only to the account that the form was drawn for."""
    if (kept := cache.get(f"unsent:{request.user.pk}:{key}")) is None:
        return turn_back(request, _("That form was not sent, and is no longer kept for this account."), "home")
    return _offer(request, UnsentForm(*kept))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Signing in, in any tab, outdates the CSRF token of every open page."""
    if queued_id(request):
        return Outcome("waiting" if request.user.is_authenticated else "signed_out")
    sent, origin = receive(request), request.headers.get("Origin")
    is_ours = bool(sent.page) and (origin is None or urlsplit(origin).netloc == request.get_host())
    if is_ours and (location := earlier_location(request)):  # a second tap on the form that signed in
        return leave_panel(request, redirect(location))
    if is_ours and sent.user_id is not None and request.user.pk in (None, sent.user_id):
        return leave_panel(request, keep_until_signed_in(request))
    if is_htmx(request) and sent.user_id is None:  # a visitor's form, or a tap that is no form at all
        return HttpResponseClientRefresh()
    if is_ours and sent.user_id is None:
        return _offer(request, _unsent(request))
    advice = _("Nothing was saved. Go back, reload the page and send it again. This site needs cookies.")
    return errors.error_page(request, 403, _("That form has expired"), advice)


def leave_panel(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """htmx would follow a redirect and put the whole page that it finds inside a panel."""
    if is_htmx(request) and "Location" in response:
        return HttpResponse(headers={"HX-Redirect": response["Location"]})
    return response


def _unsent(request: HttpRequest) -> UnsentForm:
    fields = request.POST.copy()
    for name in [name for name in fields if "password" in name or name == "csrfmiddlewaretoken"]:
        del fields[name]
    return UnsentForm(request.get_full_path(), fields.urlencode(), list(request.FILES))


def _offer(request: HttpRequest, unsent: UnsentForm) -> HttpResponse:
    fields = QueryDict(unsent.fields)
    sent = read_token(fields)
    hidden = [(name, value) for name, values in fields.lists() for value in values]
    context = {"unsent": unsent, "hidden": hidden, "typed": "\n\n".join(sent.typed_text(fields)), "back": sent.page}
    return render(request, "forms/unsent.html", context)
