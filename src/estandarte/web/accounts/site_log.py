"""What administrators are told of: changes among themselves, and leagues that took their own log with them."""

from django.utils.translation import gettext as _

from estandarte.web.models import SiteNote, User

MOST_SHOWN = 100


def latest() -> list[tuple[SiteNote, str]]:
    notes = SiteNote.objects.select_related("actor", "person").order_by("-pk")[:MOST_SHOWN]
    return [(note, _wording(note)) for note in notes]


def _wording(note: SiteNote) -> str:
    text = {
        SiteNote.Kind.APPOINTED: _("%(actor)s makes %(person)s an administrator."),
        SiteNote.Kind.STOOD_DOWN: _("%(actor)s stands %(person)s down as an administrator."),
        SiteNote.Kind.LEAGUE_DELETED: _("%(actor)s deletes the league “%(league)s”.")
        if note.league_name
        else _("%(actor)s deletes a league in which nobody else took part."),
    }[SiteNote.Kind(note.kind)]
    return text % {"actor": _name(note.actor), "person": _name(note.person), "league": note.league_name}


def _name(user: User | None) -> str:
    return user.name if user else _("Somebody")
