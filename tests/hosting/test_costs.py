"""No request's work grows faster than its league. It is counted here, and timed in benchmarks/."""

import io
from dataclasses import replace

from PIL import Image

from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.layout import FittedGrid
from estandarte.formats.maps.pictures import read_picture
from estandarte.web import jobs
from estandarte.web.directing.actions import advance
from estandarte.web.hosting.request_lanes import Lane, lane_of
from estandarte.web.journal.engine import Engine
from estandarte.web.league.store import board_of, journal
from estandarte.web.league.viewer import Actor
from estandarte.web.maps import actions as maps
from estandarte.web.models import League, Snapshot, User
from estandarte.web.signup import actions as signup
from estandarte.web.site.limits import LIMITS
from tests.data.season import exported, import_archive
from tests.formats.samples import encoded
from tests.league import Club
from tests.pictures import landscape


def entries_read(client, address, monkeypatch):
    """By a server that has just started."""
    texts, read = set(), Engine.read
    journal.states.forget()
    with monkeypatch.context() as patch:
        patch.setattr(Engine, "read", lambda engine, text: texts.add(text) or read(engine, text))
        assert client.get(address).status_code == 200
    return len(texts)


def test_a_late_round_reads_no_more_entries_than_an_early_one_even_after_an_import(
    cast, clock, client_for, monkeypatch
):
    club = Club(cast, clock, client_for, missed_rounds=20)
    for _phase in range(14):
        club.reach_deadline()
    twin = import_archive(exported(club.league), cast.admin)
    jobs.run_due("slow")
    assert Snapshot.objects.filter(game=twin.game).count() == Snapshot.objects.filter(game=club.league.game).count()
    client = club.client_for()
    for league in (club.league, twin):
        for page, *rest in (("battle", 1), ("round",), ("chronicle",)):
            early, late = (entries_read(client, league.url(page, number, *rest), monkeypatch) for number in (3, 6))
            assert 0 < late <= early, page


def test_twice_the_generals_make_the_pairings_page_at_most_twice_as_long(cast, clock, client_for):
    def options(generals):
        league = signup.create(League(name=f"Liga {generals}", places=generals), cast.director, Ruleset(), seed=1)
        for user in users[:generals]:
            signup.join(league, user, user.name)
        advance(Actor.site(signup.start(Actor(league, cast.director))))
        return client_for(cast.director).get(league.url("pairings")).content.count(b"<option")

    users = [User.objects.create_user(f"General {number}") for number in range(84)]
    assert 84 < options(84) <= 2 * options(42)


def test_the_public_ledgers_are_limited_and_wait_in_the_slow_lane(club, monkeypatch):
    route, address, visitor = "league:ledgers_sheet", club.url("ledgers_sheet", "xlsx"), club.client_for()
    monkeypatch.setitem(LIMITS, route, replace(LIMITS[route], for_address=2))
    assert [visitor.get(address).status_code for _try in range(3)] == [200, 200, 429]
    assert lane_of("GET", address) is Lane.SLOW


def test_the_png_to_share_keeps_to_600_kb_at_full_width_over_a_photo(club, cast):
    actor, picture = Actor(club.league, cast.director), read_picture(encoded(landscape((1280, 960))))
    maps.put_picture(actor, maps.keep_picture(actor, picture), FittedGrid.covering(board_of(club.league), picture.size))
    png = club.get(None, "poster_png").content
    assert (200_000 < len(png) <= 600_000, Image.open(io.BytesIO(png)).width) == (True, 1200)
