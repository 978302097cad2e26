"""Who may leave a contact, comment, choose arms, send a reminder and act for a player."""

from estandarte.web.comments.actions import add_comment
from estandarte.web.league.viewer import Actor
from tests.access.rows import DIRECTORS, MEMBERS, OWNER_OR_DIRECTOR, PLAYERS, get, post

ARMS = {"tint": "sable or", "charge": "skull", "division": "pale"}


def a_comment(world):
    return add_comment(Actor(world.league, world.cast.marta), 1, 1, "¿El jueves?").comments.last().pk


ROWS = [
    get("league:contacts", MEMBERS),
    post("league:contacts", PLAYERS, data={"line": "600 111 222"}),
    get("league:arms", PLAYERS),
    post("league:arms", PLAYERS, data=ARMS),
    post("league:comment", MEMBERS, 1, 1, data={"comment": "¿El jueves?"}, at="battle"),
    post("league:delete_comment", OWNER_OR_DIRECTOR, a_comment, at="battle"),
    post("league:remind_now", DIRECTORS),
    get("league:act_for", DIRECTORS),
    post("league:act_for", DIRECTORS, data={"general": "g1"}, status=302),
]
