"""The referee, odds and crew pages."""

import base64
import re
import zlib
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from estandarte.formats import situation_links
from estandarte.formats.documents import read_document
from estandarte.timing import crews
from estandarte.web.timing import actions
from tests.forms.page_form import PageForm

REFEREE, ODDS, CREWS = "/malifaux/referee/", "/malifaux/odds/", "/malifaux/crews/"


@pytest.fixture
def visitor(client_for):
    return client_for(None, language="en")


def edit(visitor, page, **change):
    return visitor.get(REFEREE, {"q": page.context["q"], "edit": "", **change}, follow=True)


def names(page):
    return [item.name for line in page.context["lines"] for item in line.items]


def test_taps_build_a_situation_that_its_link_shows_to_anyone(visitor, client_for):
    page = visitor.get(REFEREE)
    page = edit(visitor, page, add_effect="trigger", model="Duellist", timing="after succeeding", name="<b>Gloat</b>")
    page = edit(visitor, page, add_effect="ability", model="Brute", timing="after kill")
    page = edit(visitor, page, attacker="Duellist", defender="Brute", killed="Brute", reading="faq")
    assert names(page) == ["damage", "kill", "Ability", "Brute leaves the table", "<b>Gloat</b>"]
    shared = client_for(None).get(page.context["address"]).text
    assert "&lt;b&gt;Gloat" in shared
    assert "<b>Gloat" not in shared
    assert "Brute se retira de la mesa" in shared


def test_under_the_faq_a_removed_models_trigger_is_said_to_do_nothing(visitor):
    page = visitor.get(dict(visitor.get(REFEREE).context["examples"])["The defender dies"])
    page = edit(visitor, page, attacker="Duellist", defender="Brute", killed="Brute", reading="faq")
    assert names(page) == ["damage", "Acid sweat", "kill", "Deep cut", "Brute leaves the table"]
    assert "Parting blow does nothing: Brute has left the table." in page.text


def test_what_hangs_on_a_step_or_a_model_goes_with_it(visitor):
    page = visitor.get(dict(visitor.get(REFEREE).context["examples"])["The defender dies"])
    assert names(edit(visitor, page, remove_step="damage")) == ["kill", "Parting blow", "Brute leaves the table"]
    assert names(edit(visitor, page, remove_model="Brute")) == ["damage", "kill", "Deep cut"]


def test_renaming_and_swapping_the_players_changes_who_goes_first(visitor):
    page = visitor.get(dict(visitor.get(REFEREE).context["examples"])["End of the turn"])
    page = edit(visitor, edit(visitor, page, first="Ana", second="Beto"), swap="")
    assert [line.choice for line in page.context["lines"]] == ["Beto chooses the order", ""]


@pytest.mark.parametrize("edition", [2, 4])
def test_every_example_can_become_every_kind_of_situation(visitor, edition):
    for _, address in visitor.get(REFEREE, {"edition": edition}).context["examples"]:
        page = visitor.get(address)
        for kind, _ in page.context["choices"].kinds:
            changed = edit(visitor, page, situation=kind)
            assert (changed.context["problem"], changed.context["situation"].situation) == ("", kind)
            assert {effect.id for effect in page.context["situation"].effects} <= set(names(changed))


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"add_effect": "ability", "model": "Brute", "timing": ""}, "needs a timing"),
        ({"add_effect": "trigger", "model": "Ghost"}, "is not one of the models"),
        ({"add_effect": "spell", "model": "Brute"}, "not one of the choices"),
        ({"situation": "picnic"}, "not one of the choices"),
        ({"first": "Ana", "second": "Ana"}, "is there twice"),
        ({"remove_model": "Duellist"}, "is not one of the models"),
    ],
)
def test_an_impossible_edit_is_explained_and_changes_nothing(visitor, change, problem):
    start = visitor.get(REFEREE)
    page = edit(visitor, start, **change)
    assert problem in page.context["problem"]
    assert page.context["q"] == start.context["q"]


def test_a_situation_has_a_size_limit(visitor):
    page = visitor.get(REFEREE)
    for _ in range(situation_links.LIMITS["models"] - 1):
        page = edit(visitor, page, add_model="Red")
    assert (len(page.context["models"]), page.context["problem"]) == (20, "There can be no more than 20 of these.")


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff", b" " * 3_000_000 + b"{}"], ids=len)
def test_a_damaged_link_says_so(visitor, content):
    link = base64.urlsafe_b64encode(zlib.compress(content)).decode()
    for q in (link, link[:-5], "ñ"):
        assert "That link is damaged" in visitor.get(REFEREE, {"q": q}, follow=True).text


def test_the_odds_page_answers_for_the_attacker_or_the_defender(visitor):
    duel = {"stat": 5, "their_stat": 5}
    assert visitor.get(ODDS, duel).context["answer"]["exact"] == "521/972"
    assert visitor.get(ODDS, {**duel, "role": "defending"}).context["answer"]["exact"] == "451/972"
    assert (
        visitor.get(ODDS, {"stat": 5, "role": "simple", "target": 18, "hand": "13R"}).context["answer"]["exact"]
        == "52/53"
    )


def test_the_chart_is_drawn_with_points_where_spanish_text_has_commas(client_for):
    page = client_for(None).get(ODDS).text
    assert len(re.findall(r'<rect width="\d+\.\d+%"', page)) == 6
    assert re.search(r"\d,\d\u00a0%", page)


@pytest.mark.parametrize(
    ("question", "problem"),
    [
        ({"hand": "RJ", "seen": "RJ"}, "only one red joker"),
        ({"card": "RJ", "seen": "RJ"}, "only one red joker"),
        ({"their_cheated": "on"}, "Say which card is down"),
        ({"role": "simple", "their_stat": 99}, "needs a target number"),
        ({"their_stat": ""}, "needs your opponent’s stat"),
        ({"weak": 2}, "all three amounts"),
        ({"stat": 1000}, "less than or equal to 30"),
        ({"hand": "14R"}, "Your hand: Select a valid choice"),
    ],
)
def test_a_bad_odds_question_is_explained(visitor, question, problem):
    assert problem in visitor.get(ODDS, {"stat": 5, "their_stat": 5, **question}).text


def downloaded(visitor, number=1):
    return read_document(visitor.get(f"{CREWS}{number}/file").content, crews.Crew)


def test_a_crew_is_entered_by_form_and_its_file_loads_again(visitor):
    visitor.post(CREWS)
    for at, fields in {
        "models/new-one": {"name": "Sapo", "wounds": 4, "defense": 3, "willpower": 2, "armor": 0},
        "models/1/actions/new-one": {"name": "Lengua", "cost": 1, "stat": 5, "resist": "defense", "sight": "on"},
        "models/1/actions/0/steps/new-damage": {"flip": "1 / 2 / 4", "on": "other"},
        "models/1/actions/0/triggers/new-one": {"name": "Baba", "suits": "MC", "timing": "after damage"},
        "models/1/actions/0/triggers/0/effects/new-condition": {"condition": "slow", "amount": 1, "on": "other"},
        "models/0": {"delete": 1},
    }.items():
        assert visitor.post(f"{CREWS}1/{at}/", fields).status_code == 302, at
    trigger = crews.Trigger("Baba", ("M", "C"), (crews.Give("Slow"),), "after damage")
    action = crews.Action("Lengua", stat=5, resist="defense", steps=(crews.Damage((1, 2, 4)),), triggers=(trigger,))
    assert downloaded(visitor).models == (crews.Model("Sapo", 4, 3, 2, stones=False, actions=(action,)),)
    as_windows_saves_it = visitor.get(f"{CREWS}1/file").text.replace("\n", "\r\n").encode("utf-16")
    visitor.post(CREWS, {"file": SimpleUploadedFile("banda.yaml", as_windows_saves_it)})
    assert downloaded(visitor, 2) == downloaded(visitor)


@pytest.mark.parametrize("sample", ["lamplighters", "mire"])
def test_saving_each_form_of_a_crew_untouched_changes_nothing(client_for, sample):
    visitor = client_for(None)
    waiting = [visitor.post(CREWS, {"copy": sample}).url]
    before, saved = downloaded(visitor), 0
    while waiting:
        page = visitor.get(address := waiting.pop())
        waiting += [row[2] for part in page.context["lists"] for row in part["rows"]]
        shown = {field.name: field.value() for field in page.context["form"] if field.value() is not None}
        assert not type(page.context["form"])(shown, page.context["form"].initial).changed_data
        saved += visitor.post(address, shown).status_code == 302
    assert (downloaded(visitor), saved > 20) == (before, True)


@pytest.mark.parametrize(
    ("at", "fields", "problem"),
    [
        ("models/0", {"delete": 1}, "at least one model"),
        ("models/new-one", {"name": "Leader", "wounds": 4, "defense": 3, "willpower": 2, "armor": 0}, "is there twice"),
        ("conditions/new-one", {"name": "Fast", "lasts": "turn", "points": 0}, "already part of the rules"),
    ],
)
def test_a_form_that_would_break_a_crew_is_explained_and_not_saved(visitor, at, fields, problem):
    visitor.post(CREWS)
    before = downloaded(visitor)
    assert problem in visitor.post(f"{CREWS}1/{at}/", fields, follow=True).text
    assert downloaded(visitor) == before


@pytest.mark.parametrize("at", ["2/", "1/models/", "1/models/7/", "1/name/0/", "1/models/new-one/actions/0/"])
def test_a_part_that_is_not_there_is_not_found(visitor, at):
    visitor.post(CREWS)
    assert visitor.get(CREWS + at).status_code == 404


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"name: A\nmodels:\n- {name: M, wonds: 1}\n", "line 3, models[0].wonds: unknown key; did you mean “wounds”?"),
        (b"#" * 200_001, "over the limit of 200 kB"),
        (b"", "The file is empty."),
        (b'name: A\nmodels: [{name: "M\\n", wounds: 1, defense: 1, willpower: 1}]', "must be one line"),
    ],
    ids=["misspelt", "large", "empty", "line break"],
)
def test_a_bad_crew_file_is_explained(visitor, content, problem):
    page = visitor.post(CREWS, {"file": SimpleUploadedFile("crew.yaml", content)}, follow=True)
    assert problem in unescape(page.text)
    assert page.context["crews"] == []


def test_a_browser_keeps_only_so_many_crews_and_no_other_sees_them(visitor, client_for):
    for _ in range(actions.MAX_CREWS):
        visitor.post(CREWS)
    assert "keeps up to 8 crews" in visitor.post(CREWS, follow=True).text
    assert client_for(None).get(f"{CREWS}1/").status_code == 404


def test_a_deleted_models_pages_never_reach_another_however_often_they_are_sent(visitor):
    visitor.post(CREWS, {"copy": "mire"})
    page, adding = visitor.get(f"{CREWS}1/models/0/"), visitor.get(f"{CREWS}1/models/0/abilities/new-one/")
    visitor.post(f"{CREWS}1/models/0/", {"delete": 1})
    before = downloaded(visitor)
    for form in (PageForm(page, "delete"), PageForm(adding, "name"), PageForm(page, "name")) * 2:
        answer = form.send(name="Mine")
        assert ("has been deleted" in answer.text, answer.redirect_chain) == (True, [(f"{CREWS}1/", 302)])
    assert "Mine" in answer.text
    assert downloaded(visitor) == before


def test_a_part_keeps_its_address_when_others_come_and_go(visitor):
    visitor.post(CREWS, {"copy": "mire"})
    hulk = PageForm(visitor.get(f"{CREWS}1/models/1/"), "name")
    for number in (0, 2):
        visitor.post(f"{CREWS}1/models/{number}/", {"delete": 1})
    assert PageForm(visitor.get(f"{CREWS}1/models/new-one/"), "name").send(name="Toad").redirect_chain == [
        (f"{CREWS}1/models/3/", 302)
    ]
    hulk.send(wounds=2)
    assert [(model.name, model.wounds) for model in downloaded(visitor).models] == [("Peat Hulk", 2), ("Toad", 6)]


def test_deleting_one_of_two_equal_effects_again_later_spares_the_other(visitor):
    visitor.post(CREWS, {"copy": "mire"})
    steps = f"{CREWS}1/models/1/actions/0/steps/"
    visitor.post(f"{steps}new-damage/", {"flip": "3/4/5", "on": "other"})
    for tab in [PageForm(visitor.get(f"{steps}0/"), "delete") for _ in range(2)]:
        tab.send()
    assert downloaded(visitor).models[1].actions[0].steps == (crews.Damage((3, 4, 5)),)


def test_a_deleted_crews_page_does_not_reach_the_crew_that_took_its_number(visitor):
    visitor.post(CREWS)
    stale = PageForm(visitor.get(f"{CREWS}1/"), "name")
    visitor.post(f"{CREWS}1/", {"delete": 1})
    visitor.post(CREWS)
    assert "has been deleted or has moved" in stale.send(name="Mine").text
    assert downloaded(visitor).name == "My crew"


def test_the_open_crew_is_the_one_taken_to_the_table(visitor):
    for sample in ("mire", "lamplighters"):
        visitor.post(CREWS, {"copy": sample})
    link = re.search(r'href="([^"]+)" data-saves-first>Take it', visitor.get(f"{CREWS}1/").text)[1]
    assert PageForm(visitor.get(link), "crew").values["crew"] == ["1"]
    assert PageForm(visitor.get("/malifaux/table/?crew=9"), "crew").values["crew"] == ["2"]


def test_changing_one_part_leaves_the_pages_of_the_others_fresh(visitor):
    visitor.post(CREWS, {"copy": "mire"})
    paths = ("models/0/actions/0", "models/1", "models/0")
    for form in [PageForm(visitor.get(f"{CREWS}1/{at}/"), "name") for at in paths]:
        form.send(name=form.values["name"][0] + "!")
    first, second, *_others = downloaded(visitor).models
    assert [part.name[-1] for part in (first.actions[0], second, first)] == ["!"] * 3


def test_adding_a_part_first_saves_what_was_edited(visitor):
    visitor.post(CREWS)
    page, adding = visitor.get(f"{CREWS}1/models/0/"), f"{CREWS}1/models/0/actions/new-one/"
    form = PageForm(page, f"next={adding}")
    assert form.send(next=adding, wounds=0).context["form"].errors
    assert form.send(next=adding, wounds=7).redirect_chain == [(adding, 302)]
    assert downloaded(visitor).models[0].wounds == 7


@pytest.mark.parametrize("elsewhere", ["//example.org/", "https://example.org/", "nowhere"])
def test_saving_a_part_leads_only_to_this_site(visitor, elsewhere):
    visitor.post(CREWS)
    assert visitor.post(f"{CREWS}1/", {"name": "A", "soulstones": 1, "next": elsewhere}).url == f"{CREWS}1/"
