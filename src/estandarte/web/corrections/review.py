"""Seeing a change before making it."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from estandarte.campaign.draft import Command
from estandarte.web.league.legacy import sitting
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.pages import render_page
from estandarte.web.league.store import game_of, journal
from estandarte.web.league.viewer import LeagueViewer


class Review:
    """A form is sent twice: to see what it does, and then, with the sequence number that was seen, to do it."""

    def __init__(self, request: HttpRequest, viewer: LeagueViewer) -> None:
        self.request = request
        self.viewer = viewer
        self.sequence = journal.sequence(game_of(viewer.league))  # before the state, so it is never the newer
        seen = request.POST.get("seen", "")
        self.seen = int(seen) if seen.isdecimal() and len(seen) < 10 else None

    def go_ahead(self, first: Command, change: Callable[[LockedLeague], None]) -> bool:
        """Make the change that was seen, whose first command is `first`. False if it has still to be seen."""
        if self.seen is None:
            return False
        with sitting(self.viewer.league, self.viewer.user) as table:
            later = journal.entries(game_of(table.league), since=self.seen + 1)
            if later and later[0].command == first:  # a second tap finds the first one's command
                return True
            table.require_time()
            if self.seen != table.sequence:
                messages.warning(self.request, _("The league has changed since you looked. Check this again."))
                return False
            change(table)
        return True

    def page(self, template: str, form: forms.Form, **context: object) -> HttpResponse:
        sent = [(name, value) for name in form.fields for value in self.request.POST.getlist(name)]
        return render_page(
            self.request, self.viewer, template, form=form, sent=[*sent, ("seen", self.sequence)], **context
        )
