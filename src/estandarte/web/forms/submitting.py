"""The one way in which a view hands a form to its action. See docs/developing/pages.md."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from estandarte.web.forms.queued import queued_id
from estandarte.web.forms.sent import sent_form
from estandarte.web.rejections import ActionRejected, NotAllowed, StaleVersion

T = TypeVar("T")
TYPED_TEXT = "typed"  # the tag of a message that holds it


class Validated(Protocol):
    """A form, a formset, or several of them together."""

    def is_valid(self) -> bool: ...


def submit_form(
    request: HttpRequest,
    form: Validated,
    action: Callable[[], T],
    *,
    then: str | Callable[[T], str],
    done: str | Callable[[T], str] = "",
) -> HttpResponse | None:
    """Act on a valid form, say `done` and go to `then`. Otherwise None: the view draws the form as it was typed."""
    return try_form(request, form, lambda: _succeed(request, action(), then, done))


def try_form(request: HttpRequest, form: Validated, respond: Callable[[], HttpResponse]) -> HttpResponse | None:
    """Like `submit_form`, for a step that answers with a page of its own, such as a preview."""
    sent = sent_form(request)
    if not form.is_valid():
        sent.failed = request.method == "POST"
        return None
    try:
        return respond()
    except NotAllowed:
        raise
    except ActionRejected as rejection:
        sent.failed, sent.is_stale = True, isinstance(rejection, StaleVersion)
        if isinstance(form, forms.BaseForm) and rejection.field in form.fields:
            form.add_error(rejection.field, str(rejection))
        else:
            sent.rejection, sent.rule = str(rejection), rejection.rule
        return None


def submit_button(
    request: HttpRequest,
    action: Callable[[], T],
    *,
    then: str | Callable[[T], str],
    done: str | Callable[[T], str] = "",
    form: forms.BaseForm | None = None,
) -> HttpResponse:
    """For a form with nothing to type. If it fails, its page shows why, and what is there now."""
    back = sent_form(request).page or (then if isinstance(then, str) else "home")
    if form is not None and not form.is_valid():
        return turn_back(request, " ".join(str(error) for errors in form.errors.values() for error in errors), back)
    try:
        return _succeed(request, action(), then, done)
    except NotAllowed:
        raise
    except ActionRejected as rejection:
        return turn_back(request, str(rejection), back)


def turn_back(request: HttpRequest, reason: str, to: str) -> HttpResponse:
    """Go to another page, which says why and shows any text that was typed."""
    sent = sent_form(request)
    sent.failed = True
    if queued_id(request):  # the phone still has the text, and shows the reason beside it
        sent.rejection = str(reason)
        return redirect(to)
    messages.error(request, reason)
    if typed := sent.typed_text(request.POST):
        messages.info(request, "\n\n".join(typed), extra_tags=TYPED_TEXT)
    return redirect(to)


def say_done(request: HttpRequest, success: str) -> None:
    """A second tap is told the same."""
    messages.success(request, success)
    sent_form(request).success = str(success)


def _succeed(
    request: HttpRequest, result: T, then: str | Callable[[T], str], done: str | Callable[[T], str]
) -> HttpResponse:
    if success := done(result) if callable(done) else done:
        say_done(request, success)
    return redirect(then(result) if callable(then) else then)
