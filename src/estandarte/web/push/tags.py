"""What push notices add to the account page."""

import json

from django import template

from estandarte.web.models import User
from estandarte.web.push.forms import DeviceForm

register = template.Library()


@register.simple_tag
def push_form() -> DeviceForm:
    return DeviceForm()


@register.simple_tag
def push_topics_by_device(user: User) -> str:
    """Only the browser knows which of the account's devices it is."""
    return json.dumps(dict(user.push_devices.order_by("pk").values_list("endpoint", "topics")))
