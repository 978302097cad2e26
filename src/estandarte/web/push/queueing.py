"""Queueing is part of the caller's transaction. Each device's notice is a job in the `notices` lane."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from estandarte.web import clock, jobs
from estandarte.web.models import Job, PushDevice
from estandarte.web.push.topics import Topic

JOB = "push.send"


def devices_of(user_ids: Iterable[int | None], topic: Topic) -> list[PushDevice]:
    devices = PushDevice.objects.filter(user__in=[pk for pk in user_ids if pk]).order_by("pk")
    return [device for device in devices if topic in device.topics]


def push(
    devices: Iterable[PushDevice], topic: Topic | None, subject: str, after: timedelta = timedelta(), **details: Any
) -> None:
    """A later notice with the same topic and `subject` replaces one that is waiting, here and on the device.

    With no topic, it only shows a new device that notices reach it.
    """
    now, tag = clock.now(), _tag(topic, subject)
    for device in devices:
        addressed = {"device": device.pk, "user": device.user_id, "topic": topic, "tag": tag, "at": now.isoformat()}
        jobs.schedule(JOB, f"{device.pk}:{tag}", now + after, addressed | {"details": details})


def latest(device: PushDevice, topic: Topic, subject: str) -> Job | None:
    """The last one queued on this subject, sent or not."""
    return Job.objects.filter(kind=JOB, key=f"{device.pk}:{_tag(topic, subject)}").first()


def _tag(topic: Topic | None, subject: str) -> str:
    return f"{topic or 'welcome'}:{subject}"
