import json
from functools import reduce
from itertools import permutations

import pytest
from django.test import Client
from django.urls import reverse

from estandarte.refusal import Refusal
from estandarte.timing.tracker import MAX_CELLS, Cell, checked, merged
from estandarte.web.models import TrackedGame

KEY = "0123456789abcdef" * 2
GAMES, GAME = "/malifaux/tracker/games/", f"/malifaux/tracker/games/{KEY}/"
OPENING = {"edition": [1, 7, 4], "side/0/name": [1, 7, "Ana"], "model/0/a/name": [1, 7, "Duelista"]}


def join(client, cells=OPENING, key=KEY):
    return client.post(GAMES, {"key": key, "cells": json.dumps(cells)})


def write(client, cells):
    return client.post(GAME, {"cells": cells if isinstance(cells, str) else json.dumps(cells)})


def test_copies_agree_in_whatever_order_and_however_often_they_meet():
    copies = [
        {"turn": Cell(5, 1, 2), "side/0/points": Cell(9, 1, 3)},
        {"turn": Cell(5, 2, 3), "side/1/points": Cell(2, 2, 1)},
        {"turn": Cell(4, 3, 4), "side/0/points": Cell(10, 0, 2)},
    ]
    latest = {"turn": Cell(5, 2, 3), "side/0/points": Cell(10, 0, 2), "side/1/points": Cell(2, 2, 1)}
    for order in permutations([*copies, copies[0]]):
        assert reduce(merged, order) == latest


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("edition", 3),
        ("turn", 0),
        ("side/0/points", "3"),
        ("side/0/stones", 100),
        ("side/2/name", "Ana"),
        ("side/0/name", "n" * 61),
        ("side/0/seen/14R", 1),
        ("side/0/hand", "13R"),
        ("model/0/a/damage", -1),
        ("model/0/a/name", 3),
        ("model/0/a/token/" + "t" * 25, 1),
    ],
)
def test_a_cell_that_no_phone_would_write_is_refused_by_name(name, value):
    with pytest.raises(Refusal) as refused:
        checked({name: Cell(1, 1, value)})
    assert (refused.value.code, refused.value.details) == ("bad_tracker_cell", {"name": name})


def test_a_full_sheet_takes_changes_but_no_new_cell():
    full = {f"model/0/{number}/damage": Cell(1, 1, 0) for number in range(MAX_CELLS)}
    assert merged(full, {"model/0/0/damage": Cell(2, 1, 5)})["model/0/0/damage"].value == 5
    with pytest.raises(Refusal, match="tracker_full"):
        merged(full, {"turn": Cell(2, 1, 2)})


def test_a_late_or_repeated_change_never_overwrites_a_newer_one(db, client):
    assert client.get(GAME).json() == {}
    join(client)
    for cells in ({"turn": [9, 1, 3]}, {"turn": [8, 2, 2]}, {"turn": [9, 1, 3]}):
        assert write(Client(), cells).json() == OPENING | {"turn": [9, 1, 3]}
    assert join(Client(), {"turn": [2, 2, 1]}).json()["turn"] == [9, 1, 3]


def test_a_phone_that_is_up_to_date_is_sent_nothing(db, client):
    join(client)
    has = {"if-none-match": client.get(GAME)["ETag"]}
    assert client.get(GAME, headers=has).status_code == 304
    write(client, {"turn": [9, 1, 3]})
    assert client.get(GAME, headers=has).json()["turn"] == [9, 1, 3]


@pytest.mark.parametrize(
    "cells",
    ["", "{", "[]", "[" * 5000, '{"turn": 2}', '{"turn": [-1, 1, 2]}', '{"turn": [2, 1, 2], "x": [2, 1, 2]}'],
    ids=lambda cells: cells[:20],
)
def test_bad_cells_get_a_reason_and_change_nothing(db, client, cells):
    join(client)
    answer = write(client, cells)
    assert (answer.status_code, bool(answer.json()["reason"])) == (400, True)
    assert client.get(GAME).json() == OPENING


def test_a_refused_opening_leaves_no_game(db, client):
    assert [join(client, key="short").status_code, join(client, {"edition": [1, 1, 3]}).status_code] == [400, 400]
    assert not TrackedGame.objects.exists()


def test_a_guests_games_pass_to_the_account_and_are_listed_for_nobody_else(cast, client, client_for):
    join(client)
    summary = {KEY: {"edition": [1, 7, 4], "side/0/name": [1, 7, "Ana"]}}
    assert client.get(GAMES).json() == summary
    client.force_login(cast.marta)
    client.get(reverse("home"))
    client.logout()
    assert client_for(cast.marta).get(GAMES).json() == summary
    assert client.get(GAMES).json() == client_for(cast.pau).get(GAMES).json() == {}


def test_a_game_left_for_a_year_is_dropped_and_a_phone_can_bring_it_back(db, client, clock):
    join(client)
    clock.advance(days=364)
    join(Client(), key="a" * 32)
    assert client.get(GAME).json() == OPENING
    clock.advance(days=2)
    join(Client(), key="b" * 32)
    assert client.get(GAME).json() == {}
    assert join(client).json() == OPENING
