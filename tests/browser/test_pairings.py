from playwright.sync_api import expect

from estandarte.web.directing import forms


def test_a_large_league_lists_its_generals_once_and_can_still_be_paired(phone, club, cast, monkeypatch):
    monkeypatch.setattr(forms, "MOST_IN_EVERY_MENU", 2)
    club.reach_deadline()
    page = phone(cast.director)
    page.goto(club.url("pairings"))
    expect(page.locator(".pairing option", has_text="Marta")).to_have_count(1)
    for name, general in {"one0": "g1", "other0": "neutral", "one1": "g4", "other1": "g2"}.items():
        page.locator(f"[name={name}]").focus()
        page.locator(f"[name={name}]").select_option(general)
    page.get_by_role("button", name="Guardar").click()
    page.wait_for_url(f"**{club.url('direct')}")
    assert {frozenset(battle.generals) for battle in club.state.battles.values()} == {
        frozenset(["g1"]),
        frozenset(["g2", "g4"]),
    }
