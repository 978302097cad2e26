"""The API put together, with every error in one shape."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import URLPattern, URLResolver, path, re_path
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.operation import Operation

from estandarte.web.api import playing, reading
from estandarte.web.api.access import Denied, not_found
from estandarte.web.rejections import ActionRejected


class Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        return operation.view_func.__name__  # generated clients are named after these


api = Api(
    title="Estandarte",
    version="1",
    description="Read a league, give orders and report battles. Make a token on your account page.",
    urls_namespace="api",
    docs_url=None,
)
api.add_router("", reading.router)
api.add_router("", playing.router)


@api.exception_handler(Denied)
def _denied(request: HttpRequest, denied: Denied) -> HttpResponse:
    challenge = {"WWW-Authenticate": "Bearer"} if denied.status == 401 else {}
    return JsonResponse(denied.error.model_dump(), status=denied.status, headers=challenge)


@api.exception_handler(ActionRejected)
def _rejected(request: HttpRequest, rejection: ActionRejected) -> HttpResponse:
    status = {"forbidden": 403, "not_found": 404}.get(rejection.code, 409)
    return _denied(request, Denied(status, rejection.code, rejection.reason, rejection.rule))


@api.exception_handler(Http404)
def _missing(request: HttpRequest, error: Http404) -> HttpResponse:
    return _denied(request, not_found())


@api.exception_handler(AuthenticationError)
def _unknown(request: HttpRequest, error: AuthenticationError) -> HttpResponse:
    text = _("Send a working token as “Authorization: Bearer TOKEN”. You can make one on your account page.")
    return _denied(request, Denied(401, "bad_token", text))


@api.exception_handler(HttpError)
def _unreadable(request: HttpRequest, error: HttpError) -> HttpResponse:
    return _denied(request, Denied(error.status_code, "bad_json", _("The body is not JSON, or is too long.")))


@api.exception_handler(ValidationError)
def _invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    places = (".".join(str(step) for step in fault["loc"] if step != "given") for fault in error.errors)
    text = "; ".join(f"{place}: {fault['msg']}" for place, fault in zip(places, error.errors[:5], strict=False))
    return _denied(request, Denied(422, "invalid", text))


@csrf_exempt
def nowhere(request: HttpRequest) -> HttpResponse:
    return _denied(request, not_found())


urlpatterns: list[URLPattern | URLResolver] = [
    re_path(r"^$", nowhere, name="api_root"),
    path("", api.urls),
    re_path(r"", nowhere, name="api_nowhere"),
]
