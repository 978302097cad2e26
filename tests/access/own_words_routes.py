"""The rows for the director's texts on the rules, and the notice board."""

from estandarte.campaign.citations import Rule
from estandarte.campaign.round_events import AnnounceEvent
from estandarte.web.league.viewer import Actor
from estandarte.web.models import BoardItem
from estandarte.web.own_words import actions
from tests.access.rows import DIRECTORS, MEMBERS, READERS, get, post

PAGE = {"title": "Preguntas", "text": "Se juega **los sábados**"}
LINK = {"title": "Discord", "address": "https://club.example/discord"}
NOTE = {"text": "Huir se avisa por el grupo", "use": "note"}


def written(world):
    """A page for everyone, and then one for members."""
    site = Actor.site(world.league)
    actions.write_on_rule(site, Rule.FLIGHT, "Sin huidas")
    actions.add_item(site, BoardItem.Kind.PAGE, actions.Content("Premios", "Una copa"))
    actions.add_item(site, BoardItem.Kind.PAGE, actions.Content("Contacto", "600 000 000", members_only=True))


def announced(world):
    world.club.submit(AnnounceEvent(2, "Invierno", points=-250))


EVENT = {"round": 2, "title": "Buena cosecha", "income": 2}
WRITTEN, ANNOUNCED = {"after": written}, {"after": announced}
ROWS = [
    *(get(route, READERS, **WRITTEN) for route in ("league:notice_board", "api:notice_board", "api:rule_texts")),
    get("league:board_item", READERS, 1, **WRITTEN),
    get("league:board_item", MEMBERS, 2, **WRITTEN),
    get("league:direct_board", DIRECTORS, **WRITTEN),
    post("league:add_announcement", DIRECTORS, data=PAGE),
    post("league:add_page", DIRECTORS, data=PAGE, at="muster"),
    post("league:add_link", DIRECTORS, data=LINK),
    post("league:edit_board_item", DIRECTORS, 1, data=PAGE, **WRITTEN),
    post("league:remove_board_item", DIRECTORS, 1, **WRITTEN),
    post("league:write_on_rule", DIRECTORS, "R-41", data=NOTE),
    post("league:restore_rule", DIRECTORS, "R-41", **WRITTEN),
    post("league:announce_event", DIRECTORS, data=EVENT),
    post("league:withdraw_event", DIRECTORS, 1, **ANNOUNCED),
    get("api:announced_events", READERS, **ANNOUNCED),
]
