"""What a league's archive holds besides its journal. A test fails on any model or field that is not named here."""

import hashlib
import re
from collections.abc import Iterator

from django.db.models import F, Model, Q

from estandarte.campaign.board import MAX_GENERALS
from estandarte.campaign.consistency import has_sound_places, is_playable
from estandarte.cartography.geometry import check_layout
from estandarte.cartography.teams import TINTS
from estandarte.formats.images import is_bare_jpeg
from estandarte.formats.maps.pictures import COPIES
from estandarte.formats.photos import WEB_SIDE
from estandarte.refusal import Refusal
from estandarte.web import models
from estandarte.web.archives.tables import ExportedTable, RowNumbers
from estandarte.web.half_played import positions
from estandarte.web.league import notes, veterans
from estandarte.web.league.store import board_of, layout_of, naming_of, places_of, rules_of
from estandarte.web.own_words.checks import is_sound_item, is_sound_rule_text


def _is_set_up(league: models.League) -> bool:
    board = board_of(league)
    naming_of(league)  # raises, as the others do, if it cannot be read
    try:
        check_layout(board, layout_of(league))
    except Refusal:
        return False
    return (
        is_playable(board, rules_of(league), league.time_zone)
        and has_sound_places(board, places_of(league))
        and bool(league.name.strip())
        and re.fullmatch("([0-9a-f]{64})?", league.picture) is not None
        and 0 < league.season < 1000
        and 0 < league.places <= MAX_GENERALS
        and isinstance(league.homes, list)
        and all(type(home) is int and home in board.land for home in league.homes)
    )


def _is_photo(photo: models.BattlePhoto) -> bool:
    are_bare = all(is_bare_jpeg(content, WEB_SIDE) for content in (photo.image, photo.thumbnail))
    return are_bare and photo.digest == hashlib.sha256(photo.image).hexdigest()


def _is_map_picture(picture: models.MapPicture) -> bool:
    return (
        all(is_bare_jpeg(getattr(picture, name), limit.side) for name, limit in COPIES.items())
        and all(0 < side <= COPIES["large"].side for side in picture.size)
        and picture.digest == hashlib.sha256(picture.large).hexdigest()
    )


def _names_in_use(league: models.League) -> Iterator[models.FormerName]:
    """Accounts stay behind, so this is all that will tie a seat's player to the entries that they signed."""
    signed = {
        *models.Entry.objects.filter(game__league=league).values_list("actor", "actor_label").distinct(),
        *league.notes.values_list("actor", "actor_label").distinct(),
    }
    for seat in league.seats.exclude(user=None):
        known = set(seat.former_names.values_list("name", flat=True))
        for name in sorted({label for actor, label in signed if actor == seat.user_id} - known):
            yield models.FormerName(seat=seat, name=name)


def _has_named_veterans(footing: models.Footing) -> bool:
    brought = veterans.decode(footing.veterans)
    return all(one.id for one in brought.fighters) and all(item.id for item in brought.items)


def _renumber_seats(footing: models.Footing, numbers: RowNumbers) -> None:
    positions.renumber(footing, numbers[models.Seat])


# A table comes after those that it refers to.
TABLES = (
    ExportedTable(
        "league",
        models.League,
        "pk",
        "slug name description public places time_zone created_at format players_choose_teams club season "
        "terrain shape borders place_details homes ruleset layout picture naming",
        left_out="invitation game archived_at erase_at",
        check=_is_set_up,
    ),
    ExportedTable(
        "seats",
        models.Seat,
        "league",
        "name faction waiting general team shield joined_at contact_line",
        left_out="user contact sheet_name sheet_address",
        check=lambda seat: seat.name.strip() and seat.shield < 10**6 and not (seat.waiting and seat.general),
    ),
    ExportedTable(
        "teams",
        models.Team,
        "league",
        "key name colour",
        check=lambda team: re.fullmatch(r"t[0-9]+", team.key) and team.name.strip() and team.colour in TINTS,
    ),
    ExportedTable(
        "footings",
        models.Footing,
        "seat__league",
        "seat home position veterans",
        check=_has_named_veterans,
        renumber=_renumber_seats,
    ),
    ExportedTable("former-names", models.FormerName, "seat__league", "seat name", unsaved=_names_in_use),
    ExportedTable(
        "notes",
        models.LeagueNote,
        "league",
        "round at code seat actor_label details",
        left_out="actor",
        check=notes.is_readable,
    ),
    ExportedTable(
        "given-names",
        models.GivenName,
        "seat__league",
        "seat square banner name",
        left_out="author",
        check=lambda given: given.name.strip() and (given.square is None) == bool(given.banner),
    ),
    ExportedTable("armies", models.ArmyNotes, "seat__league", "seat banner link text"),
    ExportedTable("fighters", models.FighterNotes, "seat__league", "seat fighter kind count equipment"),
    ExportedTable(
        "former-fighters", models.FormerFighterNotes, "seat__league", "seat fighter kind count equipment round sequence"
    ),
    ExportedTable(
        "battle-fighters", models.BattleFighterNotes, "seat__league", "seat round battle fighter kind count equipment"
    ),
    ExportedTable("stories", models.BattleStory, "league", "round battle seat text written_at", left_out="author"),
    ExportedTable(
        "comments", models.BattleComment, "league", "round battle generals seat text written_at", left_out="author"
    ),
    ExportedTable(
        "photos",
        models.BattlePhoto,
        "league",
        "round battle seat image thumbnail width height digest uploaded_at",
        left_out="author",
        check=_is_photo,
    ),
    ExportedTable(
        "map-pictures",
        models.MapPicture,
        "league",
        "digest width height small medium large",
        only=Q(digest=F("league__picture")),
        check=_is_map_picture,
    ),
    ExportedTable("rule-texts", models.RuleText, "league", "rule text replaces saved_at", check=is_sound_rule_text),
    ExportedTable(
        "board-items",
        models.BoardItem,
        "league",
        "number kind title text address members_only posted_at edited_at",
        check=is_sound_item,
    ),
    ExportedTable("chronicles", models.Chronicle, "league", "round language headline body close_sequence saved_at"),
    ExportedTable(
        "battle-dates",
        models.BattleDate,
        "league",
        "round battle generals start place proposed_by proposed_start proposed_place revision changed_at",
    ),
)

LEFT_OUT: dict[type[Model], str] = {
    models.Entry: "travels as the journal",
    models.Snapshot: "is folded again from the journal",
    models.League.directors.through: "accounts stay behind, and whoever imports the league directs it",
    models.SavedOrder: "is secret until the journal has it",
    models.SavedPlan: "is secret, and the journal travels with what came of it",
    models.DiscordChannel: "its address is a secret",
    models.Claim: "a link opens one site only, and is made again on demand",
    models.ReturnInvitation: "is for an account, and accounts stay behind",
    models.CalendarFeed: "a link opens one site only, and is made again on demand",
    models.StoryDeletion: "only outdates the forms that are open on this site",
    models.MapSketch: "is a director's unsaved work",
    models.Forecast: "can be run again",
    models.Notice: "what has been told, or is about to be, is not history",
}
