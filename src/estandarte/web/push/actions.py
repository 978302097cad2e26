"""Turning a device's notices on and off."""

from collections.abc import Collection
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction

from estandarte.web import clock, outbox
from estandarte.web.models import PushDevice, User
from estandarte.web.push import services

MOST_DEVICES = 10
OWN_DEVICE = "push device"  # in the session


class Subscription(NamedTuple):
    endpoint: str
    public_key: str
    auth_secret: str


@transaction.atomic
def turn_on(user: User, session: SessionBase, subscription: Subscription, topics: Collection[str], site: str) -> None:
    """A browser has one subscription, which passes to whoever chose last. The oldest of too many devices is dropped."""
    is_new = not user.push_devices.filter(endpoint=subscription.endpoint).exists()
    fields = subscription._asdict() | {"user": user, "topics": list(topics), "site": site, "saved_at": clock.now()}
    device, _created = PushDevice.objects.update_or_create(fields, endpoint=subscription.endpoint)
    for old in user.push_devices.order_by("-saved_at", "-pk")[MOST_DEVICES:]:
        old.delete()
    session[OWN_DEVICE] = device.pk
    if is_new:
        outbox.push(None, [device], outbox.Kind.TEST)


def turn_off(user: User, session: SessionBase, endpoint: str) -> None:
    if services.origin_of(endpoint):  # it is not checked by a form, and PostgreSQL fails on a NUL
        user.push_devices.filter(endpoint=endpoint).delete()
    session.pop(OWN_DEVICE, None)


def sign_out(user: User, session: SessionBase) -> None:
    if OWN_DEVICE in session:
        user.push_devices.filter(pk=session[OWN_DEVICE]).delete()


def turn_off_everywhere(user: User) -> None:
    user.push_devices.all().delete()
