"""What holds for every form, whichever view receives it."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from estandarte.web.forms import double_taps
from estandarte.web.forms.queued import Outcome, outcome_of, queued_id
from estandarte.web.forms.sent import page_address, receive, sent_form
from estandarte.web.forms.submitting import turn_back
from estandarte.web.forms.unsent import keep_until_signed_in, leave_panel
from estandarte.web.rejections import ActionRejected, NotAllowed
from estandarte.web.site import errors
from estandarte.web.site.requests import is_htmx

_KEY = "estandarte.form_key"


class FormMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: Callable[..., Any], *_arguments: Any) -> HttpResponse | None:
        if request.method != "POST" or getattr(view, "csrf_exempt", False) or not (sent := receive(request)).page:
            return None
        if queued_id(request) and sent.user_id not in (None, request.user.pk):
            return Outcome("signed_out")
        key = double_taps.key_of(request)
        if answer := double_taps.earlier_answer(request, key):
            return answer
        request.META[_KEY] = key
        if sent.user_id is not None and not request.user.is_authenticated:
            return keep_until_signed_in(request)
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        """A view may find out before it has a form to draw that the moment has passed."""
        if not isinstance(exception, ActionRejected) or isinstance(exception, NotAllowed):
            return None
        if page := sent_form(request).page:
            return turn_back(request, str(exception), page)
        return errors.error_page(request, 409, _("That cannot be done now"), str(exception))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        sent = sent_form(request)
        to_sign_in = "Location" in response and response["Location"].startswith(f"{reverse('account_login')}?")
        if to_sign_in and not sent.failed and (sent.page or is_htmx(request)):
            sent.failed, response = True, redirect_to_login(page_address(request))
        if key := request.META.get(_KEY):
            double_taps.remember(request, key, response)
        if queued_id(request):
            return outcome_of(request, response)
        return leave_panel(request, response) if to_sign_in else response
