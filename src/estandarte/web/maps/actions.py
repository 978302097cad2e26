"""Saving a league's map and its picture."""

from contextlib import suppress
from hashlib import sha256

from django.utils.translation import gettext as _
from msgspec.structs import replace

from estandarte.campaign.places import check_places
from estandarte.cartography.fairness import check_homes
from estandarte.cartography.generate import MIN_GENERALS
from estandarte.cartography.geometry import check_layout
from estandarte.cartography.layout import FittedGrid
from estandarte.cartography.sketch import Sketch
from estandarte.cartography.sketch_edits import SketchEdit, edited
from estandarte.formats.maps.pictures import PictureCopies
from estandarte.refusal import Refusal
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access
from estandarte.web.league.pictures import kept_picture, picture_version
from estandarte.web.league.store import MAP_FIELDS, layout_of, set_layout, set_map
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.maps.drafts import MapDraft, saved_map
from estandarte.web.maps.sketches import OpenSketch, find_sketch, open_sketch
from estandarte.web.models import Footing, MapSketch
from estandarte.web.rejections import ActionRejected
from estandarte.web.versions import require_version

SPARE_PICTURES = 2


def save_map(actor: Actor, draft: MapDraft, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        _save_map(locked, draft, version)


def _save_map(locked: LockedLeague, draft: MapDraft, version: str | None) -> None:
    if draft.board.own_terrains not in ((), locked.state.rules.own_terrains):
        raise ActionRejected(_("The league's terrains have just changed. Check the map and save it again."))
    draft = replace(draft, board=locked.state.rules.fit(draft.board))
    check_homes(draft.board, draft.homes)
    check_places(draft.board, draft.places)
    check_layout(draft.board, draft.layout)
    if len(draft.homes) < MIN_GENERALS:
        raise ActionRejected(_("A map needs at least two homes."))
    if draft.picture:
        kept_picture(locked.league, draft.picture)
    if (saved := saved_map(locked)) == draft:
        return
    reason = _("The league's map has changed since you opened this page. Save again to replace it.")
    require_version(version, saved.version, reason)
    set_map(locked.league, draft.board, draft.homes, draft.places, draft.layout, draft.picture)
    locked.league.save(update_fields=MAP_FIELDS)
    Footing.objects.filter(seat__league=locked.league).update(home=None)
    for home, seat in draft.given.items():
        if seat in locked.seats:
            Footing.objects.update_or_create(seat=seat, defaults={"home": home})


def keep_picture(actor: Actor, picture: PictureCopies) -> str:
    """Gives its digest. No map shows it yet. Of the pictures that nothing uses, only the latest few are kept."""
    digest = sha256(picture.copies["large"]).hexdigest()
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        pictures, (width, height) = locked.league.pictures, picture.size
        pictures.get_or_create(digest=digest, defaults={"width": width, "height": height, **picture.copies})
        sketched = MapSketch.objects.filter(league=locked.league).values_list("picture", flat=True)
        spare = pictures.exclude(digest__in=[digest, locked.league.picture, *sketched]).order_by("-pk")
        pictures.filter(pk__in=list(spare.values_list("pk", flat=True)[SPARE_PICTURES:])).delete()
    return digest


def put_picture(actor: Actor, digest: str, grid: FittedGrid | None = None, version: str | None = None) -> None:
    """Under the map as it is. With no new `grid`, the picture is stretched to where the last one lay."""
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        league = locked.league
        kept_picture(league, digest)
        require_version(version, picture_version(league))
        if (layout := grid or layout_of(league)) is None:
            raise ActionRejected(_("Fit a grid over the picture first, or pin its regions."))
        check_layout(locked.state.board, layout)
        MapSketch.objects.filter(league=league, picture=league.picture).update(picture=digest)
        set_layout(league, layout)
        league.picture = digest
        league.save(update_fields=["layout", "picture"])


def remove_picture(actor: Actor, version: str | None = None) -> None:
    """Regions keep their shapes. A grid goes back to its regular one."""
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        league = locked.league
        require_version(version, picture_version(league))
        league.pictures.filter(digest=league.picture).delete()
        MapSketch.objects.filter(league=league, picture=league.picture).update(picture="")
        if isinstance(layout_of(league), FittedGrid):
            set_layout(league, None)
        league.picture = ""
        league.save(update_fields=["layout", "picture"])


def begin_sketch(actor: Actor, digest: str) -> None:
    """Any pins that there already are stay, over the new picture."""
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        size, opened = kept_picture(locked.league, digest).size, find_sketch(locked)
        if opened is None or not opened.sketch.regions:
            opened = OpenSketch(Sketch(size), digest, saved_map(locked).version)
        replace(opened, picture=digest).store(locked.league)


def edit_sketch(actor: Actor, edit: SketchEdit) -> None:
    viewer = LeagueViewer(actor.league, actor.user)
    with suppress(Refusal):  # the outlines are slow to work out, and are then ready when the lock is held
        edited(open_sketch(viewer).sketch, edit, viewer.state.rules)
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        opened = open_sketch(locked)
        opened.then(edited(opened.sketch, edit, locked.state.rules)).store(locked.league)


def clear_sketch(actor: Actor) -> None:
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        opened = open_sketch(locked)
        size = kept_picture(locked.league, opened.picture).size if opened.picture else opened.sketch.size
        opened.then(Sketch(size)).store(locked.league)


def undo_sketch_edit(actor: Actor, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        opened = open_sketch(locked)
        require_version(version, opened.version, _("The regions had changed on another page, so nothing was undone."))
        opened.undone().store(locked.league)


def save_sketch(actor: Actor, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        _save_map(locked, open_sketch(locked).draft(locked), version)
        MapSketch.objects.filter(league=locked.league).delete()


def discard_sketch(actor: Actor) -> None:
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        MapSketch.objects.filter(league=locked.league).delete()
