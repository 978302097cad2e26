"""A player's calendar: deadlines and agreed battles, at an address that needs no sign-in."""

from collections.abc import Iterator
from datetime import timedelta

from django.utils.translation import gettext as _

from estandarte.formats.calendars import Appointment, write_calendar
from estandarte.narration.campaign.deadlines import coming_deadlines
from estandarte.web import clock
from estandarte.web.battles import dates
from estandarte.web.battles.tasks import may_flee
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League

GAME_LENGTH = timedelta(hours=3)


def calendar(viewer: LeagueViewer, site: str) -> bytes:
    return write_calendar(viewer.league.name, [*_deadlines(viewer, site), *_battles(viewer, site)], clock.now())


def _deadlines(viewer: LeagueViewer, site: str) -> Iterator[Appointment]:
    league, state = viewer.league, viewer.state
    charged = any(may_flee(viewer, battle) for battle in state.battles.values())
    for deadline in () if league.archived_at else coming_deadlines(state, clock.now()):
        if deadline.stage != "flight" or charged:
            summary = f"{deadline.title} · " + _("Round %(round)s") % {"round": state.round}
            yield Appointment(
                uid=_uid(league, f"{state.round}-{deadline.stage}"),
                # A deadline only ever moves later, so its distance from the league's creation numbers its revisions.
                revision=max((deadline.due - league.created_at) // timedelta(hours=1), 0),
                summary=f"{summary} · {league.name}",
                link=site + league.url(),
                start=deadline.due,
            )


def _battles(viewer: LeagueViewer, site: str) -> Iterator[Appointment]:
    league = viewer.league
    for date in dates.agreed_dates(viewer):
        assert date.start is not None
        opponent = next((general for general in date.generals.split() if general != viewer.me), None)
        summary = _("Battle against %(opponent)s") % {"opponent": viewer.voice.general(opponent)}
        yield Appointment(
            uid=_uid(league, f"{date.round}-battle-{date.battle}"),
            revision=date.revision,
            summary=f"{summary} · {league.name}",
            link=site + league.url("battle", date.round, date.battle),
            start=date.start,
            end=date.start + GAME_LENGTH,
            place=date.place,
        )


def _uid(league: League, name: str) -> str:
    return f"{name}.{league.slug}.{int(league.created_at.timestamp())}@estandarte"
