"""A form that arrives twice acts once. The second request gets the first one's answer, on whichever node."""

import time
from collections.abc import Callable
from typing import NamedTuple

from django.contrib import messages
from django.contrib.sessions.backends.db import SessionStore
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from estandarte.web.forms.queued import Outcome, queued_id
from estandarte.web.forms.sent import sent_form
from estandarte.web.forms.submitting import turn_back
from estandarte.web.tokens import new_token

REMEMBERED_SECONDS = 60
QUEUED_REMEMBERED_SECONDS = 30 * 24 * 3600  # a phone that missed the answer asks again when it is next opened
PATIENCE_SECONDS = 10
_UNDER_WAY = "under way"


class Answer(NamedTuple):
    location: str
    success: str
    session_key: str | None  # a browser that taps again drops the first answer, and its cookie with it


def key_of(request: HttpRequest) -> str:
    """The CSRF token differs each time that a page is drawn, so only the same form of the same page has this key."""
    if queued := queued_id(request):
        return f"queued:{salted_hmac(str(sent_form(request).user_id), queued, algorithm='sha256').hexdigest()}"
    return f"form:{_digest(request, 'form')}"


def _digest(request: HttpRequest, salt: str) -> str:
    files = [(name, file.name, file.size) for name, chosen in request.FILES.lists() for file in chosen]
    sent = repr((request.path, list(request.POST.lists()), files))
    return salted_hmac(salt, sent, algorithm="sha256").hexdigest()


def earlier_answer(request: HttpRequest, key: str) -> HttpResponse | None:
    """None if this request is the one to act, and must then call `remember`."""
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while not cache.add(key, _UNDER_WAY, REMEMBERED_SECONDS) and (earlier := cache.get(key)):
        if earlier != _UNDER_WAY:
            return _repeat(request, Answer(*earlier))
        if time.monotonic() > give_up_at:
            if queued_id(request):
                return Outcome("waiting")
            return turn_back(request, _("That is still being saved. Look again in a moment."), sent_form(request).page)
        time.sleep(0.1)
    return None


def remember(request: HttpRequest, key: str, response: HttpResponse) -> None:
    """Only a form that was acted on is answered by a redirect and has not failed. Any other may be sent again."""
    sent, session = sent_form(request), request.session
    if sent.failed or "Location" not in response:
        cache.delete(key)
        return
    if is_changed := session.modified and not session.is_empty() and not queued_id(request):
        session.save()
    answer = Answer(response["Location"], sent.success, session.session_key if is_changed else None)
    cache.set(key, tuple(answer), QUEUED_REMEMBERED_SECONDS if queued_id(request) else REMEMBERED_SECONDS)


def earlier_location(request: HttpRequest) -> str:
    """Where the same form led a moment ago, if it was acted on."""
    earlier = cache.get(key_of(request), _UNDER_WAY)
    return "" if earlier == _UNDER_WAY else Answer(*earlier).location


def make_secret_once(request: HttpRequest, store: Callable[[str], object]) -> str:
    """For a form that is answered by a page with a new secret. A second tap gets the same one, and stores nothing.

    Only a seed is remembered: the secret cannot be worked out without the form as it was sent.
    """
    key = f"{key_of(request)}:seed"
    earlier = cache.get(key) if sent_form(request).page else None
    seed = earlier or new_token()
    secret = _digest(request, seed)[:32]
    if not earlier:
        store(secret)
        cache.set(key, seed, REMEMBERED_SECONDS)
    return secret


def _repeat(request: HttpRequest, answer: Answer) -> HttpResponse:
    if answer.session_key and request.session.exists(answer.session_key):
        request.session = SessionStore(answer.session_key)
        request.session.modified = True
    if answer.success:
        messages.success(request, answer.success)
    return redirect(answer.location)
