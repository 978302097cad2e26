import pytest
from playwright.sync_api import expect

from tests.browser.harness import check_accessible


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_player_is_greeted_on_an_accessible_page(phone, cast, scheme):
    page = phone(cast.marta, color_scheme=scheme)
    page.goto("/")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Marta")
    check_accessible(page)
