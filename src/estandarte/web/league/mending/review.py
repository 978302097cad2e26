"""Seeing a change before making it."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from estandarte.campaign.draft import Command
from estandarte.web.league.service import Sitting, game_of, journal
from estandarte.web.league.visits import Visit


class Review:
    """A form is sent twice: to see what it does, and then, with the sequence number that was seen, to do it."""

    def __init__(self, request: HttpRequest, visit: Visit) -> None:
        self.request = request
        self.visit = visit
        self.sequence = journal.sequence(game_of(visit.league))  # before the state, so it is never the newer
        seen = request.POST.get("seen", "")
        self.seen = int(seen) if seen.isdecimal() and len(seen) < 10 else None

    def was_done(self, command: Command) -> bool:
        """A second tap finds the first one's command straight after what both saw."""
        later = journal.entries(game_of(self.visit.league), since=self.seen + 1) if self.seen is not None else []
        return bool(later) and later[0].command == command

    def is_current(self, table: Sitting) -> bool:
        if self.seen not in (None, table.session.sequence):
            messages.warning(self.request, _("The league has changed since you looked. Check this again."))
        return self.seen == table.session.sequence

    def page(self, template: str, form: forms.Form, **context: object) -> HttpResponse:
        sent = [(name, value) for name in form.fields for value in self.request.POST.getlist(name)]
        return self.visit.page(self.request, template, 200, form=form, sent=[*sent, ("seen", self.sequence)], **context)
