"""The director's texts on the rules, and the notice board."""

import html

import pytest

from estandarte.campaign.reports import Flee
from estandarte.web.league.viewer import Actor
from estandarte.web.models import BoardItem
from estandarte.web.own_words import actions
from estandarte.web.rejections import ActionRejected
from tests.data.season import exported, import_archive
from tests.league import has_error, words

MARKUP = '<img src=x onerror="alert(1)">'
TEXT = f"**Ojo** {MARKUP} [pulsa](javascript:alert(1))"


def stays_text(page):
    source = page.content.decode()
    return "<img src=x" not in source and 'href="javascript' not in source and MARKUP in html.unescape(source)


def test_a_note_goes_under_a_rule_and_a_rewording_in_its_place(club, cast):
    def rule():
        return club.get(cast.marta, "rules").content.decode().split('id="R-41"')[1].split('id="R-44"')[0]

    original = rule()
    club.post(cast.director, "write_on_rule", "R-41", text="Avisa **antes**", use="note")
    assert "Avisa <strong>antes</strong>" in rule()
    assert "What the site applies" not in rule()
    club.post(cast.director, "write_on_rule", "R-41", text="Nadie huye", use="replace")
    assert rule().index("Nadie huye") < rule().index("What the site applies")
    club.post(cast.director, "restore_rule", "R-41")
    assert rule() == original
    log = words(club.get(cast.marta, "log", 1))
    assert all(f"Diego {deed}" in log for deed in ("writes a note on a rule. R-41", "puts a rule in", "deletes the"))


def test_citations_and_refusals_say_that_the_director_has_written_on_the_rule(club, cast):
    club.post(cast.director, "write_on_rule", "R-122", text="Cuenta el doble", use="replace")
    assert "in the director's words" in words(club.get(cast.marta, "standings"))
    assert "annotated or reworded" in words(club.get(cast.marta, "how_to_play"))
    club.post(cast.director, "write_on_rule", "R-02", text="Paciencia", use="note")
    with pytest.raises(ActionRejected, match=r"Rule R-02: .*, with the director's note\)"):
        club.submit(Flee(1, "g1"))


def test_the_directors_text_stays_text_in_previews_and_on_every_page(club, cast):
    written = {"title": MARKUP, "text": TEXT}
    assert stays_text(club.post(cast.director, "add_page", preview="yes", **written))
    assert stays_text(club.post(cast.director, "write_on_rule", "R-41", preview="yes", text=TEXT, use="note"))
    assert not club.league.board_items.exists()
    assert not club.league.rule_texts.exists()
    club.post(cast.director, "add_announcement", **written)
    club.post(cast.director, "add_page", **written)
    club.post(cast.director, "add_link", title=MARKUP, address="club.example/faq")
    club.post(cast.director, "write_on_rule", "R-41", text=TEXT, use="replace")
    pages = [("home",), ("rules",), ("notice_board",), ("board_item", 2), ("log", 1), ("direct_board",)]
    assert [page for page in pages if not stays_text(club.get(cast.director, *page))] == []
    home = club.get(cast.marta).content.decode()
    assert "<strong>Ojo</strong>" in home
    assert 'href="https://club.example/faq"' in home


@pytest.mark.parametrize("address", ["javascript:alert(1)", "ftp://club.example/a", "https://a.es/" + "x" * 500])
def test_a_link_leads_to_the_web(club, cast, address):
    assert has_error(club.post(cast.director, "add_link", title="Aquí", address=address))
    assert not club.league.board_items.exists()


def test_a_visitor_finds_nothing_of_what_is_for_members(club, cast, client):
    club.league.public = True
    club.league.save()
    club.post(cast.director, "add_announcement", title="Cena", text="Calle Mayor 3", members_only="on")
    club.post(cast.director, "add_link", title="Grupo", address="https://club.example/Mayor", members_only="on")
    club.post(cast.director, "add_announcement", title="Torneo", text="En la tienda")
    api = f"/api/v1/leagues/{club.league.slug}/notice-board"
    for address in (club.url(), club.url("notice_board"), api):
        assert b"En la tienda" in client.get(address).content
        assert b"Mayor" not in client.get(address).content
    assert club.get(cast.marta, "notice_board").content.count(b"Mayor") == 2


def test_the_public_log_names_nothing_that_is_or_becomes_for_members(club, cast):
    director = Actor(club.league, cast.director)
    slip = actions.add_item(director, BoardItem.Kind.PAGE, actions.Content("Calle Mayor", "3"))
    actions.add_item(director, BoardItem.Kind.PAGE, actions.Content("Torneo", "En la tienda"))
    actions.edit_item(director, slip.number, actions.Content("Calle Mayor", "3", members_only=True))
    dinner = actions.add_item(director, BoardItem.Kind.PAGE, actions.Content("Cena en Mayor", "3", members_only=True))
    actions.remove_item(director, dinner.number)
    log = words(club.get(None, "log"))
    assert ("Mayor" in log, "“Torneo”" in log, log.count("something for members")) == (False, True, 4)
    assert actions.add_item(director, BoardItem.Kind.PAGE, actions.Content("Otra", "x")).number == dinner.number + 1


def test_home_drops_an_old_announcement_and_the_board_keeps_it(club, cast, clock):
    assert "Notice board" not in words(club.get(cast.marta, "more"))
    club.post(cast.director, "add_announcement", title="Cena", text="El viernes")
    clock.advance(days=15)
    assert "El viernes" not in words(club.get(cast.marta))
    assert "Notice board" in words(club.get(cast.marta, "more"))
    assert "El viernes" in words(club.get(cast.marta, "notice_board"))


def test_a_removed_pages_address_is_not_given_to_another_and_the_board_has_a_limit(club, monkeypatch):
    monkeypatch.setitem(BoardItem.MOST, BoardItem.Kind.PAGE, 1)
    site, page = Actor.site(club.league), (BoardItem.Kind.PAGE, actions.Content("Premios", "Una copa"))
    actions.remove_item(site, actions.add_item(site, *page).number)
    assert actions.add_item(site, *page).number == 2
    with pytest.raises(ActionRejected, match="máximo 1 "):
        actions.add_item(site, *page)


def test_an_export_holds_it_and_the_api_reads_it(club, cast, client):
    club.post(cast.director, "add_page", title="Premios", text=TEXT)
    club.post(cast.director, "add_link", title="FAQ", address="https://club.example/faq")
    club.post(cast.director, "write_on_rule", "R-41", text=TEXT, use="replace")
    club.post(cast.director, "announce_event", round=2, title="Invierno", story=TEXT, points=-250)
    club.league.public = True
    club.league.save()
    import_archive(exported(club.league), cast.admin)
    copy = cast.admin.directed_leagues.get()
    for part, field, size in (("notice-board", "text", 2), ("rule-texts", "text", 1), ("round-events", "story", 1)):
        original, copied = (client.get(f"/api/v1/leagues/{each.slug}/{part}").json() for each in (club.league, copy))
        assert (len(original), original[0][field]) == (size, TEXT)
        assert copied == original


def test_an_event_is_on_home_and_explained_in_the_battles_points_the_ledger_and_the_log(club, cast):
    club.post(cast.director, "announce_event", round=1, title=MARKUP, story=TEXT, points=-250, income=2)
    assert "Points in each battle: \N{MINUS SIGN}250. Income at the close: +2." in words(club.get(cast.marta))
    assert stays_text(club.get(cast.marta))
    club.reach_deadline()
    battle = club.get(cast.marta, "battle", 1, club.battle_of("g1").number)
    assert f"Army 2000 Event: “{MARKUP}” -250 Points 1750" in words(battle)
    refused = club.post(cast.director, "announce_event", round=1, title="Tarde", points=100)
    assert "Round 1 already has battles" in words(refused)
    club.reach_deadline()
    assert "Points in each battle" not in words(club.get(cast.marta))
    assert f"Event: “{MARKUP}” House ruling · The director's events +2" in words(club.get(cast.marta, "general", "g1"))
    assert "An event for round 1" in words(club.get(cast.marta, "log", 1))
    assert all(stays_text(club.get(cast.marta, *page)) for page in (("general", "g1"), ("log", 1), ("round", 1)))
