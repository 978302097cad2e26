from playwright.sync_api import expect

from estandarte.web.site.limits import HOUR, LIMITS, RateLimit
from tests.browser.harness import check_accessible


def test_a_page_that_updates_itself_says_when_it_has_asked_too_often(phone, monkeypatch):
    monkeypatch.setitem(LIMITS, "timing:odds", RateLimit(1, 1, HOUR, counts_reading=True))
    page = phone()
    page.goto("/malifaux/odds/")
    page.get_by_label("Tu atributo").fill("7")
    expect(page.get_by_role("alert")).to_contain_text("demasiadas veces")
    page.reload()
    expect(page.get_by_role("main")).to_contain_text("vuelve a intentarlo dentro de")
    check_accessible(page)
    page.console_errors[:] = [error for error in page.console_errors if "429" not in error]


def test_only_a_request_with_no_answer_is_blamed_on_the_connection(phone):
    page = phone()
    page.goto("/malifaux/odds/")
    answers = {
        "Recarga la página": lambda route: route.fulfill(status=403),
        "no ha podido responder": lambda route: route.fulfill(status=502),
        "conexión": lambda route: route.abort(),
    }
    for stat, (words, answer) in enumerate(answers.items(), 7):
        page.route("**/malifaux/odds/**", answer, times=1)
        page.get_by_label("Tu atributo").fill(str(stat))
        expect(page.get_by_role("alert")).to_contain_text(words)
    page.console_errors.clear()
