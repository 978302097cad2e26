"""A player's reminders and calendar."""

from collections.abc import Callable

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from estandarte.web import outbox
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.league.pages import league_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.league.wording import worded_for
from estandarte.web.models import CalendarFeed
from estandarte.web.notices import actions, feeds, mail
from estandarte.web.notices.forms import RemindersForm
from estandarte.web.site.requests import signed_in_user


@require_POST
@login_required
def choose_reminders(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    form = RemindersForm(user, request.POST)
    return submit_form(
        request,
        form,
        lambda: actions.choose_reminders(user, form.cleaned_data, outbox.origin_of(request), sent_version(request)),
        done=_("Your reminders are saved."),
        then=reverse("account"),
    ) or render(request, "notices/choices.html", {"choice_form": form})


@require_POST
@login_required
def send_test_mail(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    done = _("The mail server has taken a test for %(address)s. Check that it arrives, and not as spam.")
    return submit_button(request, lambda: mail.send_test(user), done=done % {"address": user.email}, then="account")


@require_safe
def feed(request: HttpRequest, token: str) -> HttpResponse:
    held = CalendarFeed.objects.filter(seat__user=F("user"), user__is_active=True)
    found = get_object_or_404(held.select_related("user", "seat__league__game"), token=token)
    viewer, site = LeagueViewer(found.seat.league, found.user), outbox.site_address(outbox.origin_of(request))
    with worded_for(viewer.league.shape, found.user.language or settings.LANGUAGE_CODE, format_id=viewer.league.format):
        calendar = feeds.calendar(viewer, site)
    return HttpResponse(calendar, "text/calendar; charset=utf-8", headers={"X-Robots-Tag": "noindex"})


@require_POST
@league_page(Access.PLAYER)
def renew_feed(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    action: Callable[[Actor, str | None], object]
    if "stop" in request.POST:
        action, done = actions.stop_feed, _("That calendar address no longer works.")
    else:
        action, done = actions.renew_feed, _("Your calendar has a new address. Any earlier one no longer works.")
    page = reverse("account") + "#calendars"
    return submit_button(request, lambda: action(viewer.actor(), sent_version(request)), done=done, then=page)


@require_POST
@league_page(Access.DIRECTOR)
def remind_now(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    done = _("The reminder is on its way to those who still have something to do.")
    return submit_button(
        request, lambda: actions.remind_now(viewer.actor()), done=done, then=viewer.league.url("direct")
    )
