"""Saving a league's map."""

from django.utils.translation import gettext as _

from estandarte.cartography.fairness import check_homes
from estandarte.cartography.generate import MIN_GENERALS
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.permissions import Access
from estandarte.web.league.store import set_map
from estandarte.web.league.viewer import Actor
from estandarte.web.maps.drafts import MapDraft, saved_map
from estandarte.web.models import Footing
from estandarte.web.rejections import ActionRejected
from estandarte.web.versions import require_version


def save_map(actor: Actor, draft: MapDraft, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        check_homes(draft.board, draft.homes)
        if len(draft.homes) < MIN_GENERALS:
            raise ActionRejected(_("A map needs at least two homes."))
        if (saved := saved_map(locked)) == draft:
            return
        reason = _("The league's map has changed since you opened this page. Save again to replace it.")
        require_version(version, saved.version, reason)
        set_map(locked.league, draft.board, draft.homes)
        locked.league.save(update_fields=["terrain", "homes"])
        Footing.objects.filter(seat__league=locked.league).update(home=None)
        for home, seat in draft.given.items():
            if seat in locked.seats:
                Footing.objects.update_or_create(seat=seat, defaults={"home": home})
