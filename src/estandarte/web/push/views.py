"""The device's own form, which is on the account page."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from estandarte.web.forms.submitting import submit_button
from estandarte.web.push import actions, keys
from estandarte.web.push.forms import DeviceForm
from estandarte.web.site.requests import signed_in_user


@require_safe
@login_required
def public_key(request: HttpRequest) -> HttpResponse:
    return HttpResponse(keys.public_key(), content_type="application/octet-stream")


@require_POST
@login_required
def choose(request: HttpRequest) -> HttpResponse:
    user, session, page = signed_in_user(request), request.session, reverse("account")
    if "off" in request.POST:
        endpoint, done = request.POST.get("endpoint", ""), _("Notices are off for this device.")
        return submit_button(request, lambda: actions.turn_off(user, session, endpoint), done=done, then=page)
    form, site = DeviceForm(request.POST), request.build_absolute_uri("/")
    return submit_button(
        request,
        lambda: actions.turn_on(user, session, form.subscription, form.cleaned_data["topics"], site),
        done=_("Notices are on for this device."),
        then=page,
        form=form,
    )
