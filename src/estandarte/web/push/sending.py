"""The job that sends one notice to one device. It is done only when the service has taken it, or never will."""

import logging
from datetime import datetime, timedelta
from http import HTTPStatus

from django.conf import settings
from django.core.cache import cache
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from estandarte.web import clock, jobs
from estandarte.web.models import Job, PushDevice
from estandarte.web.push import services
from estandarte.web.push.topics import Push, Topic, wordings

LIFETIME = timedelta(days=3)
REST_AFTER_SILENCE = timedelta(minutes=1)

log = logging.getLogger(__name__)


def send(job: Job) -> None:
    notice, now = job.payload, clock.now()
    device = PushDevice.objects.filter(pk=notice["device"], user=notice["user"], user__is_active=True).first()
    age = now - datetime.fromisoformat(notice["at"])
    if device is None or age >= LIFETIME or not services.is_allowed(device.endpoint):
        return
    # A silent service costs the lane one time-out, and not one for each of its devices.
    service = services.origin_of(device.endpoint)
    if (rests_until := cache.get(f"push-rest:{service}")) and now < rests_until:
        raise jobs.Retry(rests_until)
    with translation.override(device.user.language or settings.LANGUAGE_CODE):
        if (push := _word(device, job)) is None:
            return
    response = services.send(device, push, notice["tag"], LIFETIME - age)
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


def _word(device: PushDevice, job: Job) -> Push | None:
    if (topic := job.payload["topic"]) is None:
        return Push("Estandarte", _("Notices are on for this device."), reverse("home"))
    return wordings[Topic(topic)](device.user, job.payload["details"]) if topic in device.topics else None
