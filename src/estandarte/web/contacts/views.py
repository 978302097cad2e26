"""A league's contacts, with the form for one's own."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from estandarte.web.contacts import actions
from estandarte.web.contacts.lines import LONGEST_LINE, directory
from estandarte.web.forms.fields import LineField
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_form
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.versions import version_of


class ContactForm(forms.Form):
    line = LineField(
        label=gettext_lazy("How to reach you"),
        help_text=gettext_lazy("A phone, a Discord name, the days you can play. Only this league’s members see it."),
        max_length=LONGEST_LINE,
        required=False,
    )


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.MEMBER, started=False)
def contacts(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    saved = viewer.my_seat.contact_line if viewer.my_seat else ""
    form = ContactForm(request.POST or None, initial={"line": saved})
    return submit_form(
        request,
        form,
        lambda: actions.set_contact_line(viewer.actor(), form.cleaned_data["line"], sent_version(request)),
        done=_("Saved."),
        then=viewer.league.url("contacts"),
    ) or render_page(
        request, viewer, "contacts/contacts.html", form=form, version=version_of(saved), seats=directory(viewer)
    )
