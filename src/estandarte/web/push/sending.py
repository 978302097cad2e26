"""The job that sends one notice to one device. It is done only when the service has taken it, or never will."""

import logging
from datetime import timedelta
from http import HTTPStatus

from django.conf import settings
from django.core.cache import cache
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from estandarte.web import clock, jobs, outbox
from estandarte.web.models import Job, Notice, PushDevice
from estandarte.web.outbox import Kind
from estandarte.web.push import services
from estandarte.web.push.topics import TOPIC_OF, Push, wordings

LIFETIME = timedelta(days=3)
REST_AFTER_SILENCE = timedelta(minutes=1)

log = logging.getLogger(__name__)


def send(job: Job) -> None:
    waiting = Notice.objects.filter(pk=int(job.key), done_at=None)
    if (notice := waiting.select_related("league__game", "device__user").first()) is None:
        return
    device = notice.device  # which passes to whoever chose notices on it last
    if device and device.user_id == notice.user_id and device.user.is_active:
        _deliver(device, notice)
    outbox.mark_done(notice)


def _deliver(device: PushDevice, notice: Notice) -> None:
    """Raises `jobs.Retry` if the service may yet take it."""
    now = clock.now()
    age = now - notice.queued_at
    if age >= LIFETIME or not services.is_allowed(device.endpoint):
        return
    # A silent service costs the lane one time-out, and not one for each of its devices.
    service = services.origin_of(device.endpoint)
    if (rests_until := cache.get(f"push-rest:{service}")) and now < rests_until:
        raise jobs.Retry(rests_until)
    with translation.override(device.user.language or settings.LANGUAGE_CODE):
        if (push := _word(device, notice)) is None:
            return
    response = services.send(device, push, _tag(notice), LIFETIME - age)
    wait = min(max(age, jobs.FIRST_RETRY), jobs.LONGEST_RETRY)
    if response is None:
        log.warning("The push service %s did not answer", service)
        cache.set(f"push-rest:{service}", clock.now() + REST_AFTER_SILENCE)
        raise jobs.Retry(clock.now() + max(wait, REST_AFTER_SILENCE))
    if response.status_code == HTTPStatus.TOO_MANY_REQUESTS or response.status_code >= 500:
        raise jobs.Retry(clock.now() + max(wait, services.pause_asked(response)))
    if response.status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        device.delete()
    elif response.status_code >= 300:
        log.warning("The push service %s refused a notice, with status %s", service, response.status_code)


def _word(device: PushDevice, notice: Notice) -> Push | None:
    if (kind := Kind(notice.kind)) is Kind.TEST:
        return Push("Estandarte", _("Notices are on for this device."), reverse("home"))
    return wordings[kind](device.user, notice) if TOPIC_OF[kind] in device.topics else None


def _tag(notice: Notice) -> str:
    return f"{notice.kind}:{notice.league_id}:{notice.round}:{notice.subject}"
