"""What holds for every request."""

from collections.abc import Callable

from django.conf import settings
from django.core.files.uploadhandler import FileUploadHandler
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_cache_control, patch_vary_headers

from estandarte.formats.photos import MAX_PHOTO_BYTES
from estandarte.web.forms.sent import receive
from estandarte.web.forms.unsent import csrf_failure
from estandarte.web.generals import actions as generals
from estandarte.web.generals.seats import GeneralsVisitor
from estandarte.web.hosting import bodies, health
from estandarte.web.site import content_policy, errors
from estandarte.web.site.requests import user_of
from estandarte.web.timing import actions as malifaux
from estandarte.web.timing.visitor import visitor_of

Respond = Callable[[HttpRequest], HttpResponse]


def content_security_policy(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        response.headers.setdefault("Content-Security-Policy", content_policy.USUAL)
        return response

    return middleware


def health_by_any_name(respond: Respond) -> Respond:
    """A load balancer asks each node by its own address, over plain HTTP."""

    def middleware(request: HttpRequest) -> HttpResponse:
        probe = health.PROBES.get(request.path_info) if request.method in ("GET", "HEAD") else None
        return (probe or respond)(request)

    return middleware


def personal_pages(respond: Respond) -> Respond:
    """Speak the language of the account on any device, and keep pages out of shared caches."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.user.is_authenticated and request.user.language:
            translation.activate(request.user.language)
            request.LANGUAGE_CODE = request.user.language
        response = respond(request)
        if "Cache-Control" not in response.headers:
            patch_cache_control(response, private=True, no_cache=True)
        return response

    return middleware


def guest_games_to_account(respond: Respond) -> Respond:
    """Signing out empties the session, so the crews and seats of whoever is signed in must not stay in it."""

    def pass_on(request: HttpRequest) -> None:
        malifaux.pass_to_account(visitor_of(request))
        generals.pass_to_account(GeneralsVisitor(user_of(request), request.session))

    def middleware(request: HttpRequest) -> HttpResponse:
        was_guest = not request.user.is_authenticated
        pass_on(request)  # a session from an earlier release may be signed in and still hold some
        response = respond(request)
        if was_guest:
            pass_on(request)
        return response

    return middleware


def vary_by_htmx(respond: Respond) -> Respond:
    """One address gives a page or a fragment of it, and Back must never show the fragment."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        patch_vary_headers(response, ["HX-Request"])
        return response

    return middleware


def no_blank_pages(respond: Respond) -> Respond:
    """A browser comes to a form's address by GET after signing in again or changing language."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        if response.status_code != 405 or request.method != "GET" or request.path_info.startswith("/api/"):
            return response
        page = errors.form_address(request)
        page["Allow"] = response["Allow"]
        return page

    return middleware


def bounded_bodies(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or "0"
        size = int(length) if str(length).isdecimal() else 0
        limit = bodies.body_limit(user_of(request), request.path_info) if size > bodies.open_limit() else size
        if size > limit or bodies.CUT_HEADER in request.headers:
            request.upload_handlers = [_CutFiles(request, kept=0), *request.upload_handlers]
            if receive(request).user_id is not None and not request.user.is_authenticated:
                return csrf_failure(request)  # the session had ended, and the form's text waits for a new one
            return errors.too_large(request, limit)  # it shows what was typed
        if request.path_info != settings.IMPORT_PATH:
            # Just enough of a huge file for its reader to refuse it, beside the rest of its form.
            request.upload_handlers = [_CutFiles(request, kept=MAX_PHOTO_BYTES + 1), *request.upload_handlers]
        return respond(request)

    return middleware


class _CutFiles(FileUploadHandler):
    def __init__(self, request: HttpRequest, kept: int) -> None:
        super().__init__(request)
        self._kept = kept

    def receive_data_chunk(self, raw_data: bytes, start: int) -> bytes | None:
        return raw_data if start < self._kept else None

    def file_complete(self, file_size: int) -> None:
        return None
