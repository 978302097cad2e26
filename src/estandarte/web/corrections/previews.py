"""A form that is sent twice: to see what it would do, and then, with the version of that, to do it."""

from collections.abc import Callable

from django import forms
from django.http import HttpRequest, HttpResponse

from estandarte.web.forms.sent import sent_form
from estandarte.web.forms.submitting import submit_form, try_form


def preview_or_submit(
    request: HttpRequest,
    form: forms.Form,
    preview: Callable[[], HttpResponse],
    action: Callable[[], object],
    *,
    then: str,
    done: str,
) -> HttpResponse | None:
    """Like `submit_form`, but only a preview's own form acts. If that is stale, it is previewed again."""
    if "confirm" in request.POST:
        response = submit_form(request, form, action, then=then, done=done)
        if not sent_form(request).is_stale:
            return response
    return try_form(request, form, preview)
