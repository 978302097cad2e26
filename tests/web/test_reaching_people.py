"""Contact lines, comments and arms. Marta (g1) charges Íñigo (g2), and their battle is number 1."""

from itertools import islice, product

import pytest
from django.urls import reverse

from estandarte.campaign.postponements import Postpone
from estandarte.cartography import heraldry
from estandarte.cartography.charges import CHARGES
from estandarte.cartography.heraldry import Shield, free_shields, number_of, shield_for
from estandarte.narration.campaign import arms
from estandarte.web.api.actions import issue_token
from estandarte.web.comments import actions, threads
from estandarte.web.league.viewer import Actor
from estandarte.web.membership import claims
from estandarte.web.membership.actions import hand_over, use_link
from estandarte.web.models import League, User
from estandarte.web.privacy.actions import delete_account
from estandarte.web.rejections import ActionRejected
from estandarte.web.signup import actions as signup
from tests.access.people_routes import ARMS
from tests.access.test_routes import routes
from tests.data.season import exported, import_archive
from tests.data.test_deletion import tables_holding
from tests.heroes import to_battle
from tests.league import locking, words
from tests.playoff import Finalists

PHONE, REMARK = "600 111 222", "En mi casa, <b>el jueves</b>"


@pytest.fixture
def talking(club, cast):
    to_battle(club).post(cast.marta, "contacts", line=PHONE)
    club.post(cast.marta, "comment", 1, 1, comment=REMARK)
    return club


def test_fellow_members_read_both_on_the_battles_page_as_text(talking, cast):
    for user in (cast.inigo, cast.pau, cast.director):
        page = words(talking.get(user, "battle", 1, 1))
        assert f"To reach Marta: {PHONE}" in page
        assert REMARK in page
    assert PHONE in words(talking.get(cast.pau, "general", "g1"))
    assert "Marta has commented on your battle" in words(talking.get(cast.inigo))
    assert "has commented" not in words(talking.get(cast.marta))


@pytest.mark.heavy
def test_no_page_offline_copy_or_api_answer_shows_either_to_anyone_else(talking, cast, client_for):
    assert League.objects.get(pk=talking.league.pk).public
    signup.join(talking.league, waiting := User.objects.create_user("Olalla"), "Olalla")
    values = {"slug": talking.league.slug, "general": "g1", "extension": "csv"}
    values |= dict.fromkeys(("round", "round_number", "number", "battle"), 1)
    addresses = [
        reverse(name, kwargs={key: values[key] for key in taken})
        for name, _address, taken, _view in routes()
        if "slug" in taken and set(taken) <= values.keys() and "png" not in name
    ]

    def showing(user):
        client, headers = client_for(user), {"Offline-Copy": "1"}
        headers |= {"Authorization": f"Bearer {issue_token(user, 'bot')}"} if user else {}
        pages = ((address, client.get(address, headers=headers).getvalue()) for address in addresses)
        return {address for address, page in pages if PHONE.encode() in page or b"En mi casa" in page}

    pages = {talking.url("contacts"), talking.url("battle", 1, 1), talking.url("general", "g1")}
    api = f"/api/v1/leagues/{talking.league.slug}"
    assert showing(cast.pau) == pages | {f"{api}/contacts", f"{api}/rounds/1/battles/1/comments"}
    assert showing(None) == showing(waiting) == showing(cast.admin) == set()
    assert talking.post(waiting, "comment", 1, 1, comment="Hola").status_code == 403


def test_comments_follow_a_postponed_battle_and_its_old_address_still_takes_them(talking, cast):
    talking.submit(Postpone(1))
    talking.reach_deadline()
    talking.post(cast.inigo, "comment", 1, 1, comment="Mejor el viernes")
    page = words(talking.get(cast.marta, "battle", 2, 1))
    assert page.index(REMARK) < page.index("Mejor el viernes")


def test_a_play_off_game_has_comments_of_its_own(cast, clock, client_for):
    club = Finalists(cast, clock, client_for)
    assert "¿Sábado?" in words(club.post(cast.marta, "comment", 0, 1, comment="¿Sábado?"))
    assert "¿Sábado?" not in words(club.get(cast.marta, "playoff_game", 2))


def test_a_comment_that_is_too_long_or_one_too_many_is_refused_and_not_lost(talking, cast, monkeypatch):
    assert "at most 500" in words(talking.post(cast.pau, "comment", 1, 1, comment="a" * 501))
    monkeypatch.setattr(actions, "LONGEST_THREAD", 1)
    with pytest.raises(ActionRejected, match="1"):
        actions.add_comment(Actor(talking.league, cast.pau), 1, 1, "Otro")
    assert talking.league.comments.count() == 1


def test_a_director_who_deletes_a_comment_is_logged_without_its_words(talking, cast):
    talking.post(cast.director, "delete_comment", talking.league.comments.get().pk)
    assert "Diego deletes someone else's comment" in words(talking.get(None, "log"))
    assert tables_holding("En mi casa") == set()


def moved(club, importer):
    import_archive(exported(club.league), importer)
    club.league = League.objects.latest("pk")
    return club


def test_both_move_with_a_league_and_stay_for_its_members(talking, cast):
    copied = moved(talking, cast.admin).league.comments.get()
    assert (copied.text, copied.author, threads.signature(copied)) == (REMARK, None, "Marta")
    assert PHONE in words(talking.get(cast.admin, "people")), "the director has her seat's link to send"
    for outsider in (None, cast.director, cast.inigo):
        assert not any(text in words(talking.get(outsider, "battle", 1, 1)) for text in (PHONE, REMARK))
    use_link(claims.find(claims.link_for(talking.league.seats.get(general="g2")).split("/")[-2]), cast.inigo)
    assert all(text in words(talking.get(cast.inigo, "battle", 1, 1)) for text in (PHONE, REMARK))


def test_a_moved_line_goes_if_its_unclaimed_seat_is_handed_over(talking, cast):
    hand_over(Actor(moved(talking, cast.admin).league, cast.admin, "g1"), None, reactivate=False)
    assert talking.league.seats.get(general="g1").contact_line == ""


def test_both_go_with_their_authors_account(talking, cast):
    assert (tables_holding(PHONE), tables_holding("En mi casa")) == ({"Seat"}, {"BattleComment"})
    delete_account(cast.marta)
    assert tables_holding(PHONE) == tables_holding("En mi casa") == set()


def test_a_successor_gets_neither_the_line_nor_the_credit_for_a_comment(talking, cast):
    with locking(talking.league, cast.director) as locked:
        claims.vacate(locked, locked.seat_of["g1"])
        claims.occupy(locked, locked.seat_of["g1"], cast.admin, "Olalla")
    assert tables_holding(PHONE) == set()
    assert threads.signature(talking.league.comments.get()) == "Marta"


def test_every_choice_of_arms_has_a_number_and_every_part_a_name():
    parts = heraldry.DIVISIONS, heraldry.COLOURS, heraldry.METALS, CHARGES
    for shield in (Shield(*chosen) for chosen in product(*parts, (False, True))):
        assert shield_for(number_of(shield)) == shield
    assert shield_for(917_575) == Shield("cantons", "brunâtre", "argent", "horseshoe", True), "numbers are stored"
    named = arms.division_names(), arms.colour_names(), arms.metal_names(), arms.charge_names()
    assert [list(names) for names in named] == [list(part) for part in parts]


def test_chosen_arms_tint_the_map_and_nobody_else_can_take_them(club, cast):
    tint = Shield("pale", "sable", "or", "skull").tint
    assert tint not in club.get(None, "map").content.decode()
    club.post(cast.marta, "arms", **ARMS)
    assert tint in club.get(None, "map").content.decode()
    assert "Marta has new arms" in words(club.get(None, "log"))
    assert "Marta has that colour" in words(club.post(cast.pau, "arms", **ARMS | {"charge": "bell"}))
    assert "Marta has that emblem" in words(club.post(cast.pau, "arms", **ARMS | {"tint": "olive or"}))
    assert club.league.seats.get(user=cast.pau).shield == 3


def test_a_newcomer_is_not_dealt_a_colour_that_someone_chose():
    chosen = number_of(shield_for(1))
    assert list(islice(free_shields([chosen, 2]), 2)) == [0, 3]
