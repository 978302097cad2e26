"""The API put together, with every error in one shape."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import URLPattern, URLResolver, path, re_path
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.operation import Operation

from estandarte.web.api import (
    battle_lists,
    calendar,
    challenges,
    comments,
    corrections,
    extra_games,
    heroes,
    invitations,
    naming,
    own_words,
    planning,
    playing,
    playoff,
    purchases,
    reading,
    realms,
    schemas,
    seats,
    stories,
    tallies,
    teams,
)
from estandarte.web.api.access import not_found
from estandarte.web.rejections import ActionRejected

# By an error's code. Any other is a 409.
STATUSES = {"bad_json": 400, "bad_token": 401, "forbidden": 403, "not_found": 404, "invalid": 422}


class Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        return operation.view_func.__name__  # generated clients are named after these


api = Api(
    title="Estandarte",
    version="1",
    description="Read a league, and do all that a player can in it. Make a token on your account page.",
    urls_namespace="api",
    docs_url=None,
)
api.add_router("", reading.router)
api.add_router("", playing.router)
api.add_router("", purchases.router)
api.add_router("", calendar.router)
api.add_router("", battle_lists.router)
api.add_router("", naming.router)
api.add_router("", challenges.router)
api.add_router("", teams.router)
api.add_router("", corrections.router)
api.add_router("", extra_games.router)
api.add_router("", planning.router)
api.add_router("", tallies.router)
api.add_router("", stories.router)
api.add_router("", comments.router)
api.add_router("", playoff.router)
api.add_router("", realms.router)
api.add_router("", seats.router)
api.add_router("", invitations.router)
api.add_router("", heroes.router)
api.add_router("", own_words.router)


@api.exception_handler(ActionRejected)
def _answer(request: HttpRequest, rejection: ActionRejected) -> HttpResponse:
    status = STATUSES.get(rejection.code, 409)
    error = schemas.Error(code=rejection.code, rule=str(rejection.rule) or None, message=rejection.reason)
    challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    return JsonResponse(error.model_dump(), status=status, headers=challenge)


@api.exception_handler(Http404)
def _missing(request: HttpRequest, error: Http404) -> HttpResponse:
    return _answer(request, not_found())


@api.exception_handler(AuthenticationError)
def _unknown(request: HttpRequest, error: AuthenticationError) -> HttpResponse:
    text = _("Send a working token as “Authorization: Bearer TOKEN”. You can make one on your account page.")
    return _answer(request, ActionRejected(text, code="bad_token"))


@api.exception_handler(HttpError)
def _unreadable(request: HttpRequest, error: HttpError) -> HttpResponse:
    return _answer(request, ActionRejected(_("The body is not JSON, or is too long."), code="bad_json"))


@api.exception_handler(ValidationError)
def _invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    places = (".".join(str(step) for step in fault["loc"] if step != "given") for fault in error.errors)
    text = "; ".join(f"{place}: {fault['msg']}" for place, fault in zip(places, error.errors[:5], strict=False))
    return _answer(request, ActionRejected(text, code="invalid"))


@csrf_exempt
def nowhere(request: HttpRequest) -> HttpResponse:
    return _answer(request, not_found())


urlpatterns: list[URLPattern | URLResolver] = [
    re_path(r"^$", nowhere, name="api_root"),
    path("", api.urls),
    re_path(r"", nowhere, name="api_nowhere"),
]
