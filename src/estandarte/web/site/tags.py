"""Tags that every template has without loading them."""

from datetime import date
from urllib.parse import urlsplit

from django import template
from django.conf import settings
from django.template import Context
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from estandarte.narration import dates
from estandarte.web.site.requests import full_address, reader_language

register = template.Library()
register.simple_tag(reader_language)


@register.filter(expects_localtime=True)
def day(when: date | None) -> str:
    return dates.day(when) if when else ""


@register.simple_tag
def icon(name: str) -> SafeString:
    """A drawing from icons.svg. It is decoration: put words beside it."""
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("site/icons.svg"), name)


@register.simple_tag(takes_context=True)
def tab(context: Context, address: str, label: str, exact: bool = False, query: str = "") -> SafeString:
    """A link for `nav.tabs`, marked as current on its page and, unless `exact`, on the pages under it."""
    here = context["request"].path
    if here == address or (not exact and here.startswith(address)):
        return format_html('<a href="{}" aria-current="page">{}</a>', address + query, label)
    return format_html('<a href="{}">{}</a>', address + query, label)


@register.simple_tag(takes_context=True, name="full_address")
def full_address_of(context: Context, path: str) -> str:
    return full_address(context["request"], path)


@register.inclusion_tag("site/copy_link.html", takes_context=True)
def copy_link(context: Context, address: str, label: str, share: bool = False) -> dict[str, object]:
    """`share` is for a link that is meant for someone else. In a list, only the first says that it is local."""
    link = full_address(context["request"], address)
    is_local = urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1") and not settings.DEMO
    is_first = "forloop" not in context or context["forloop"]["first"]
    return {"address": link, "label": label, "share": share and not is_local, "warns": is_local and is_first}
