"""The tags that every form and page has. They need no loading."""

from collections.abc import Iterator
from typing import Any

from django import forms, template
from django.middleware.csrf import get_token
from django.template import Context, RequestContext
from django.template.loader import render_to_string
from django.utils.choices import flatten_choices
from django.utils.html import format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from estandarte.web.forms.sent import (
    ACTING_FIELD,
    TOKEN_FIELD,
    VERSION_FIELD,
    page_address,
    sent_form,
    sent_version,
    write_token,
)

register = template.Library()
register.filter(page_address)

_TYPED = (forms.TextInput, forms.Textarea, forms.EmailInput, forms.URLInput)


@register.simple_tag(takes_context=True)
def form_token(context: RequestContext, *shown: Any, version: object = None) -> SafeString:
    """First in every POST form. `shown` are its Django forms and formsets, and the names of hand-written text fields.

    A form that comes back as it was typed keeps its old version, until it has been told what is there now.
    """
    request, parts = context.request, list(_forms_in(shown))
    sent, problem = sent_form(request), ""
    if request.method == "POST" and any(form.is_bound for form in parts):
        sent.is_shown_again = True
        if version is not None and not sent.is_stale and (seen := sent_version(request)) is not None:
            version = seen
        if sent.rejection:
            now = [line for form in parts for line in _saved_values(form)] if sent.is_stale else []
            problem = render_to_string("forms/_rejection.html", {"reason": sent.rejection, "now": now})
    typed = [name for form in parts for name, field in form.fields.items() if isinstance(field.widget, _TYPED)]
    hidden = {
        "csrfmiddlewaretoken": get_token(request),
        TOKEN_FIELD: write_token(request, [*typed, *(name for name in shown if isinstance(name, str) and name)]),
        VERSION_FIELD: version,
        ACTING_FIELD: vars(request).get(ACTING_FIELD),
    }
    given = ((name, value) for name, value in hidden.items() if value is not None)
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', given) + mark_safe(problem)


@register.inclusion_tag("forms/_not_saved.html", takes_context=True)
def form_not_shown_again(context: Context) -> dict[str, str]:
    """Last on every page. A form that failed may have no place on it any more, and its text must still be seen.

    A page that is redrawn in part puts this inside that part too, and it is shown only there.
    """
    if (request := context.get("request")) is None:
        return {}
    sent = sent_form(request)
    if sent.is_shown_again or not (sent.failed or context.get("is_error_page")):
        return {}
    sent.is_shown_again = True
    return {"reason": sent.rejection, "typed": "\n\n".join(sent.typed_text(request.POST)) if sent.page else ""}


def _forms_in(shown: tuple[Any, ...]) -> Iterator[forms.BaseForm]:
    for each in shown:
        if isinstance(each, forms.BaseFormSet | list):
            yield from each
        elif isinstance(each, forms.BaseForm):
            yield each


def _saved_values(form: forms.BaseForm) -> Iterator[tuple[str, str]]:
    """Label and value, for each field whose saved value is not what was typed."""
    for field in form.visible_fields():
        is_saved = field.name in form.initial or field.field.initial is not None
        if is_saved and field.name in form.changed_data:
            # Where a page repeats a label, the widget's title tells its fields apart.
            yield str(field.field.widget.attrs.get("title", field.label)), _in_words(field) or _("(empty)")


def _in_words(field: forms.BoundField) -> str:
    if isinstance(field.field, forms.BooleanField):
        return _("Yes") if field.initial else _("No")
    choices: Iterator[tuple[object, object]] = flatten_choices(getattr(field.field, "choices", ()))
    labels = {str(value): label for value, label in choices}
    values = field.initial if isinstance(field.initial, list | tuple | set) else [field.initial]
    return ", ".join(str(labels.get(str(value), value)) for value in values if value is not None)
