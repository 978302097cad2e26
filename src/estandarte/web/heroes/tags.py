"""Tags for the pages of heroes and armies."""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

register = template.Library()

MOST_PIPS = 10


@register.simple_tag
def pips(count: int, goal: int) -> SafeString:
    """Progress towards a small goal, as a row of marks."""
    words = _("%(count)s of %(goal)s") % {"count": count, "goal": goal}
    if max(count, goal) > MOST_PIPS:
        return format_html("<b>{}</b>", words)
    marks = format_html_join("", '<i class="{}"></i>', [("won" * (n < count),) for n in range(max(count, goal))])
    return format_html('<span class="pips" role="img" aria-label="{}">{}</span>', words, marks)
