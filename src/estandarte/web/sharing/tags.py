from collections.abc import Mapping
from typing import Any

from django import template
from django.template import Context

from estandarte.web.sharing import texts
from estandarte.web.site.requests import full_address

register = template.Library()


@register.simple_tag(takes_context=True)
def who_is_missing(context: Context, checklist: Mapping[str, Any]) -> str:
    viewer = context["viewer"]
    return texts.who_is_missing(viewer, checklist, full_address(context["request"], viewer.league.url()))
