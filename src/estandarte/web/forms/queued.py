"""A form that waited on a phone for a signal is answered with what became of it, in place of a page.

`offline/worker/queue.js` sends it, under the same id until it is `saved` or `refused`.
"""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _

from estandarte.web.forms.sent import sent_form


def queued_id(request: HttpRequest) -> str:
    return request.headers.get("Queued-Form", "") if request.method == "POST" else ""


class Outcome(JsonResponse):
    def __init__(self, state: str, **details: str) -> None:
        super().__init__({"state": state, **details})


def outcome_of(request: HttpRequest, response: HttpResponse) -> Outcome:
    sent = sent_form(request)
    if isinstance(response, Outcome):
        return response
    if response.status_code == 429 or response.status_code >= 500:
        return Outcome("waiting")
    if "Location" in response and not sent.failed:
        return Outcome("saved", location=response["Location"])
    if response.status_code in (403, 404):
        return Outcome("refused", reason=_("Its page is gone, or is no longer open to you."))
    return Outcome("refused", reason=sent.rejection or _("Something in it needs correcting."))
