import re

from playwright.sync_api import expect

from estandarte.narration.timing.samples import sample_crews
from estandarte.narration.timing.terms import card_name
from estandarte.timing.cards import DECK
from estandarte.timing.encounter import Entrant, Opening, commands
from estandarte.timing.encounter import events as facts
from estandarte.web.models import Encounter
from estandarte.web.timing.encounters import journal
from tests.browser.harness import check_accessible, tap_again_once_drawn
from tests.timing.stored import play_command, start_encounter, stored_encounter


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_the_referee_answers_in_a_few_taps_and_the_link_can_be_shared(phone):
    page = phone()
    page.goto("/malifaux/")
    page.get_by_role("link", name="Árbitro").click()
    order = page.locator("#timeline strong")
    press(page, "Añadir trigger")
    expect(order).to_have_text(["Daño", "Trigger"])
    page.get_by_role("radio", name="Bruto").check()
    press(page, "Añadir habilidad")
    expect(order).to_have_text(["Daño", "Habilidad", "Trigger"])
    page.get_by_text("El duelo y quién muere").click()
    page.get_by_role("checkbox", name="Bruto").check()
    expect(order).to_have_text(["Daño", "Habilidad", "Trigger", "Bruto se retira de la mesa"])
    page.get_by_role("radio", name="las FAQ").check()
    expect(page.locator("#timeline")).to_contain_text("De segunda mano")
    check_accessible(page)
    friend = phone(language="en")
    friend.goto(page.get_by_label("Enlace a este orden").input_value())
    expect(friend.locator("#timeline strong").last).to_have_text("Bruto leaves the table")
    assert friend.url == page.url


def test_the_odds_follow_the_cards_that_are_tapped(phone):
    page = phone()
    page.goto("/malifaux/odds/")
    page.get_by_role("radio", name="Duelo simple").check()
    page.get_by_label("Número objetivo").fill("19")
    page.locator("summary", has_text="Tu mano").click()
    page.get_by_role("checkbox", name="13 de Carneros").check()
    expect(page.locator("#answer")).to_contain_text("Exactamente 52/53")
    expect(page.locator("#glance")).to_contain_text("98,1")
    page.reload()
    expect(page.locator("#answer")).to_contain_text("Exactamente 52/53")
    check_accessible(page)
    for typed in ("99", "1e"):
        page.get_by_label("Armadura").fill("")
        expect(page.locator("#glance")).to_contain_text("98,1")
        page.get_by_label("Armadura").press_sequentially(typed)
        expect(page.locator("#answer .error")).to_contain_text("Armadura")
        expect(page.locator("#glance")).not_to_contain_text("98,1")
    page.get_by_label("Armadura").fill("")
    expect(page.locator("#answer .verdict")).to_be_visible()
    page.context.set_offline(True)
    page.get_by_label("Número objetivo").fill("5")
    expect(page.locator("#answer .verdict")).to_be_hidden()
    page.console_errors.clear()


def cards_in(text):
    """Every card that a response mentions, by code or by name. Long random keys cannot be mistaken for one."""
    text = re.sub(r'<p class="ruling">.*?</p>', "", text)  # the rules speak of the jokers
    codes = re.findall(r"(?<![\w%-])(?:\d{1,2}[RMTC]|[RB]J)(?![\w-])", text)
    return {*codes, *(card for card in DECK if re.search(rf"(?<!\d){card_name(card)}", text))}


def known_to(seat, game):
    """The cards that a seat has drawn, and those that either player has shown."""
    events = [event for record in journal.entries(game) for event in record.events]
    shown = (event for event in events if isinstance(event, facts.Flipped | facts.Discarded))
    drawn = (event for event in events if isinstance(event, facts.Drew) and event.seat == seat)
    cheated = {event.card for event in events if isinstance(event, facts.Cheated)}
    return cheated | {card for event in (*shown, *drawn) for card in event.cards}


def recording(page, received):
    def record(route):
        response = route.fetch()
        received.append(response.text())
        route.fulfill(response=response)

    page.route(lambda address: "/static/" not in address, record)


def decide(page, question, done):
    """Everything is tried once; after that, models only attack and players pass when they may."""
    form = page.locator("#decision")
    first_time = (question.ask, question.seat) not in done
    done.add((question.ask, question.seat))
    if not question.options or not (question.least or first_time or question.ask.startswith("target")):
        form.locator("[name=pass]").click()
    elif question.most > 1:
        for index in range(max(question.least, 1)):
            form.locator("[name=choice]").nth(index).check()
        form.locator("[data-send]").click()
    else:
        form.locator("[name=choice]").first.click()


def test_a_whole_turn_on_two_phones_in_which_neither_receives_the_others_cards(phone, speak):
    speak("es")
    ana, beto = pages = phone(), phone()
    for page in pages:
        page.clock.install()
    ana.goto("/malifaux/table/")
    ana.get_by_label("Tu nombre").fill("Ana")
    press(ana, "Preparar la mesa")
    beto.goto(ana.get_by_label("Enlace para tu rival").input_value())
    beto.get_by_label("Tu nombre").fill("Beto")
    press(beto, "Unirme al encuentro")
    expect(beto.locator("#hand .fate")).to_have_count(6)
    game, received, done = Encounter.objects.get().game, ([], []), set()
    for page, texts in zip(pages, received, strict=True):
        recording(page, texts)
    beto.reload()
    while (head := journal.head(game))[1].turn == 1:
        sequence, question = head[0], head[1].question
        page = pages[question.seat]
        if not page.locator(f'[data-sequence="{sequence}"]').count():
            page.clock.fast_forward(1500)  # to its next poll
        expect(page.locator("#decision")).to_have_attribute("data-sequence", str(sequence))
        if (question.ask, question.seat) == ("act", 0) and ("act", 0) not in done:
            check_accessible(page)
        page.clock.fast_forward(450)  # past the guard against a double tap
        decide(page, question, done)
        expect(page.locator("#decision")).to_have_attribute("data-sequence", str(sequence + 1))
        for seat, texts in enumerate(received):
            assert cards_in("".join(texts)) <= known_to(seat, game)
    assert {ask for ask, _ in done} >= {"discard_down", "first_player", "activate", "target_in_sight", "score"}
    for seat, page in enumerate(pages):
        expect(page.get_by_role("heading", level=1)).to_contain_text("Turno 2")
        page.get_by_role("link", name="Registro con las reglas").click()
        page.get_by_role("link", name="Turno 1").click()
        expect(page.locator(".log")).to_contain_text("el duelo contra")
        assert set(head[1].players[seat].hand) <= cards_in("".join(received[seat])) <= known_to(seat, game)
        page.unroute_all(behavior="ignoreErrors")


def test_one_phone_with_real_cards_and_an_undo(phone):
    page = phone()
    page.goto("/malifaux/table/")
    page.get_by_role("radio", name="Uno solo").check()
    page.get_by_role("radio", name="Cartas de verdad").check()
    page.get_by_label("Tu nombre").fill("Ana")
    page.get_by_label("Nombre de tu rival").fill("Beto")
    press(page, "Preparar la mesa")
    for name, answer in [("Ana", "Guardar la piedra"), ("Beto", "Guardar la piedra"), ("Ana", "joker rojo")]:
        expect(page.locator("#decision")).to_contain_text(f"Decides tú, {name}")
        press(page, answer)
    expect(page.locator(".log")).to_contain_text("Ana voltea para la iniciativa: joker rojo.")
    check_accessible(page)
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Deshacer")
    expect(page.locator("#decision")).to_contain_text("Decides tú, Ana")
    expect(page.locator(".log")).not_to_contain_text("joker rojo")


def test_a_double_tap_makes_one_decision(phone):
    encounter, page = stored_encounter(0, one_phone=True, cards="real"), phone()
    page.goto(f"/malifaux/table/{encounter.host_key}/")
    tap_again_once_drawn(page, page.locator("[name=pass]"), '[data-sequence="2"]')
    assert journal.sequence(encounter.game) == 2
    press(page, "Guardar la piedra")
    expect(page.locator("#decision")).to_have_attribute("data-sequence", "3")


def test_a_small_phone_keeps_the_card_and_then_the_wounds_in_view(phone, speak):
    speak("es")
    entrants = tuple(map(Entrant, ("Ana", "Beto"), sample_crews().values()))
    encounter, page = start_encounter(Opening(entrants, "real"), one_phone=True), phone()
    warden, widow = (entrant.crew.models[0] for entrant in entrants)
    for answer in [
        "",
        "",
        "9R",
        "4M",
        "",
        "",
        "Ana",
        warden.name,
        warden.actions[0].name,
        widow.name,
        "",
        "",
        "11C",
        "2T",
    ]:
        play_command(
            encounter.game, commands.Decide(journal.state(encounter.game).question.seat, (answer,) * bool(answer))
        )
    page.set_viewport_size({"width": 390, "height": 720})
    page.goto(f"/malifaux/table/{encounter.host_key}/")

    def in_view(*selectors):
        for selector in selectors:
            expect(page.locator(selector).first).to_be_in_viewport(ratio=0.99)

    def answer_with(name):
        question = page.locator(".prompt").first.element_handle()
        press(page, name)
        question.wait_for_element_state("hidden")

    in_view('.in-play [data-card="11C"]', '.in-play [data-card="2T"]', ".prompt", "[name=pass]")
    for _side in range(2):
        answer_with("No burlar")
    answer_with("3 de Tomos")
    in_view('.in-play [data-card="3T"]', ".in-play .result", ".prompt", "[name=pass]")
    page.locator('[name=choice][value="BJ"]').scroll_into_view_if_needed()
    in_view('.in-play [data-card="3T"]')
    answer_with("12 de Cuervos")
    answer_with("Guardar la piedra")
    expect(page.locator(".in-play .wounds")).to_contain_text("Quedan 5 de 10")
    in_view(".in-play .result", '.in-play [data-card="12C"]', ".in-play .wounds", ".reminders", ".prompt", ".option")
    check_accessible(page)


def test_the_crew_editor_keeps_what_was_typed_on_the_way_to_another_part(phone):
    page = phone()
    page.goto("/malifaux/crews/")
    page.locator("form .button.primary").click()
    page.get_by_label("Nombre").fill("Los sapos")
    page.locator(".rows a").click()
    page.get_by_label("Heridas").fill("7")
    press(page, "Acción")
    page.get_by_role("link", name="Los sapos").click()
    page.locator(".rows a").click()
    expect(page.get_by_label("Heridas")).to_have_value("7")
    check_accessible(page)
    page.get_by_role("link", name="Los sapos").click()
    page.on("dialog", lambda dialog: dialog.accept())
    page.locator(".button.danger").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Tus bandas")
    expect(page.get_by_text("Los sapos")).to_have_count(0)
