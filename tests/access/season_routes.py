"""Who may open a next season, answer its invitation, import heroes, and archive or delete a league."""

from estandarte.web.league.viewer import Actor
from estandarte.web.models import ReturnInvitation
from estandarte.web.retirement.actions import archive
from tests.access.league_routes import uploaded
from tests.access.rows import ADMINISTRATORS, DIRECTORS, OWNERS, READERS, SIGNED_IN, get, post
from tests.seasons import HEROES_SHEET, follow

NEXT = {"name": "Otoño", "places": 4, "same_map": "True", "invited": ["g1"]}


def martas_invitation(world):
    if not ReturnInvitation.objects.exists():
        follow(world.league, world.cast.director, "Otoño", same_map=True)
    return ReturnInvitation.objects.get(user=world.cast.marta).pk


def archived(world):
    archive(Actor(world.league, world.cast.director))


ROWS = [
    get("league:seasons", READERS),
    get("league:next_season", DIRECTORS, at="playoff"),
    post("league:next_season", DIRECTORS, data=NEXT, at="playoff"),
    get("return_invitation", OWNERS, martas_invitation, at="playoff"),
    post("return_invitation", OWNERS, martas_invitation, data={"name": "Marta"}, at="playoff"),
    post("decline_return", OWNERS, martas_invitation, at="playoff"),
    get("api:return_invitations", SIGNED_IN),
    post("api:accept_return", OWNERS, martas_invitation, data={"name": "Marta"}, at="playoff"),
    post("api:decline_return", OWNERS, martas_invitation, at="playoff"),
    *(get(f"league:{page}", DIRECTORS, at="muster") for page in ("import_veterans", "veterans_sheet")),
    post("league:confirm_veterans", DIRECTORS, uploaded("import_veterans", HEROES_SHEET), at="muster"),
    post("league:archive", DIRECTORS),
    post("league:reopen_league", DIRECTORS, after=archived),
    get("league:delete_with_backup", DIRECTORS),
    post("league:delete_with_backup", DIRECTORS, data={"name": "Liga de prueba"}),
    post("set_administrator", ADMINISTRATORS, lambda world: world.cast.lucia.pk, data={"administrator": "yes"}),
]
