import pytest
from django.core import serializers
from django.core.files.uploadedfile import SimpleUploadedFile

from estandarte.campaign.adjustments.heroes import AdjustFighter, AssignItem, Trait
from estandarte.campaign.citations import Rule
from estandarte.campaign.heroes.records import Deed, Tally
from estandarte.campaign.heroes.tallies import FileTally
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.ruleset import Role
from estandarte.campaign.state import Ending, Result
from estandarte.narration.campaign.teams import team_rules
from estandarte.web.league.store import journal
from estandarte.web.models import ArmyNotes, Entry, FighterNotes
from tests.formats import samples
from tests.forms.page_form import PageForm
from tests.heroes import armed_club, located_photo, to_battle
from tests.league import words

LIST = """++ Characters [{points} pts] ++

Capitán [{points} pts]
- General

++ Core Units [300 pts] ++

{units}
"""
SPEARS, BOWS = "20 Tropas [200 pts]\n- Lanzas\n", "10 Tropas [100 pts]\n- Arcos\n"


@pytest.fixture
def armed(cast, clock, client_for):
    return armed_club(cast, clock, client_for, feats_per_achievement=1, quest_points=1)


def editor(club, user):
    return club.get(user, "edit_army", "g1", 1)


def imported(club, user, **source):
    return PageForm(editor(club, user), "pasted").send({"import": "yes"}, **source)


def save(page, changes=None, /, **more):
    return PageForm(page, "link").send(changes, **more)


def army(club):
    return club.state.companies["g1"].army("g1.1")


def play(club, tally):
    club.submit(RuleOnBattle(1, Result(Ending.DRAWN)))
    club.submit(FileTally(1, "g1", tally))


def test_a_list_typed_by_hand_is_saved_once_and_its_text_stays_out_of_the_journal(club, cast):
    typed = {"form-0-name": "<b>Urraca</b>", "form-0-points": "400.5", "form-0-equipment": "Zarzaparrilla"}
    form = PageForm(editor(club, cast.marta), "link")
    for _tap in range(2):
        page = form.send(typed, link="www.newrecruit.eu/app/list/abc")
        assert "The list is saved." in words(page)
    assert [(one.name, one.role, one.points) for one in army(club)] == [("<b>Urraca</b>", Role.COMMANDER, 400.5)]
    assert "Zarzaparrilla" in words(page)
    assert b'href="https://www.newrecruit.eu/app/list/abc"' in page.content
    assert b"<b>Urraca" not in page.content
    assert not Entry.objects.filter(body__contains="Zarzaparrilla").exists()


@pytest.mark.parametrize("content", [samples.new_recruit(), samples.ros(), samples.BUILDER_JSON, samples.BUILDER_TEXT])
def test_an_import_changes_nothing_until_it_is_saved_and_stores_no_rules(club, cast, content):
    content = content if isinstance(content, bytes) else content.encode()
    assert samples.SECRET.encode() in content
    page = imported(club, cast.marta, file=SimpleUploadedFile("lista", content))
    assert army(club) == []
    assert "The list is saved." in words(save(page))
    assert [one.role for one in army(club)].count(Role.COMMANDER) == 1
    rows = [*Entry.objects.all(), *FighterNotes.objects.all(), *ArmyNotes.objects.all()]
    assert samples.SECRET not in serializers.serialize("json", rows)


def test_units_keep_their_names_and_history_when_a_changed_list_is_imported_again(club, cast):
    first = imported(club, cast.marta, pasted=LIST.format(points=100, units=SPEARS + "\n" + BOWS))
    save(first, {"form-0-name": "Urraca", "form-1-name": "Los del Vado"})
    spears = army(club)[1].id
    play(to_battle(club), Tally((spears,), feat=spears))
    save(imported(club, cast.marta, pasted=LIST.format(points=150, units=BOWS + "\n" + SPEARS.replace("20 ", "25 "))))
    assert [(one.name, one.points, one.feats) for one in army(club)] == [
        ("Urraca", 150, 0),
        ("Tropas", 100, 0),
        ("Los del Vado", 200, 1),
    ]


def test_a_veteran_goes_into_reserve_and_can_be_recalled_or_continued(armed, cast):
    play(to_battle(armed), Tally(("spears",), feat="spears"))
    assert "In reserve" in words(save(editor(armed, cast.marta), {"form-2-removed": "on"}))
    recalled = save(editor(armed, cast.marta), recall="spears")
    assert len(army(armed)) == 2
    save(recalled)
    assert army(armed)[2].feats == 1
    save(editor(armed, cast.marta), {"form-2-removed": "on", "form-3-name": "Piqueros", "form-3-continues": "spears"})
    assert "Known from now on as Piqueros" in words(armed.get(None, "fighter", "g1", "spears"))


def test_an_import_names_the_bearer_that_it_would_bench_and_a_line_that_continues_him_keeps_his_name(armed, cast):
    page = imported(armed, cast.marta, pasted=LIST.format(points=100, units="Alférez [50 pts]\n- Lanza\n"))
    assert "will go into reserve: Nuño (bears Hoja del Alba)" in words(page)
    page = save(page, {"form-1-continues": "nuno", "form-1-role": "hero"}, more="yes")
    assert "will go into reserve" not in words(page)
    save(page)
    assert [(one.id, one.name, one.points) for one in army(armed)][1] == ("nuno", "Nuño", 50)
    assert FighterNotes.objects.get(fighter="nuno").kind == "Alférez"


def test_each_old_sheet_keeps_the_equipment_of_its_day(armed, cast):
    def equip(text):
        save(editor(armed, cast.marta), {"form-2-equipment": text})

    def shown(*battle):
        sheet = words(armed.get(None, "sheet", *battle))
        return [text for text in ("Porras", "Lanzas", "Picas", "Alabardas", "Arcos") if text in sheet]

    equip("Porras")
    to_battle(armed)
    equip("Lanzas")
    play(armed, Tally(("spears",)))
    equip("Picas")
    equip("Alabardas")
    armed.reach_deadline()
    armed.reach_deadline()
    second = armed.battle_of("g1").number
    assert (shown(1, 1), shown(2, second)) == (["Lanzas"], ["Alabardas"])
    armed.reach_deadline()
    equip("Arcos")
    armed.post(cast.director, "correct", 2, second, confirm="yes", result="drawn", note="Se jugó")
    assert "A draw" in words(armed.get(None, "battle", 2, second))
    assert (shown(1, 1), shown(2, second)) == (["Lanzas"], ["Alabardas"])


def test_a_heros_page_tells_each_battle_with_its_stories_photos_and_surviving_commanders(armed, cast):
    to_battle(armed)
    report = PageForm(armed.get(cast.marta, "report_result", 1, 1), "story")
    report.send(result="drawn", survivors="g1", fought=["urraca"], story="Llovía.", photos=located_photo())
    PageForm(armed.get(cast.inigo, "report_result", 1, 1), "story").send(story="Casi.")
    for _phase in ("open", "closed"):
        page = armed.get(None, "fighter", "g1", "urraca")
        assert "Commanders who fought and survived: Marta Llovía. — Marta Casi. — Íñigo Núñez" in words(page)
        assert page.content.count(armed.league.photos.get().thumbnail_url.encode()) == 1
        armed.reach_deadline()
    assert "Llovía." not in words(armed.get(None, "fighter", "g1", "nuno"))


@pytest.mark.parametrize(
    ("changes", "saying"),
    [
        ({"form-2-points": "1401"}, "The list has 2001 points, and this banner fields at most 2000"),
        ({"form-0-role": "hero"}, "exactly one commander"),
        ({"form-2-points": "nan"}, "Enter a number"),
        ({"form-3-points": "10"}, "Give it a name"),
        ({"link": "https://newrecruit.eu.example.com/"}, "not an address on newrecruit.eu"),
        ({"link": "javascript:alert(1)"}, "Enter a valid URL"),
    ],
)
def test_a_list_that_is_refused_says_why_and_keeps_what_was_typed(armed, cast, changes, saying):
    before = armed.state
    page = save(editor(armed, cast.marta), changes | {"form-1-name": "Nuño el Tuerto"})
    assert saying in words(page)
    assert PageForm(page, "link").values["form-1-name"] == ["Nuño el Tuerto"]
    assert (armed.state, FighterNotes.objects.count()) == (before, 0)


@pytest.mark.parametrize(
    ("content", "saying"),
    [(b'{"roster": {"forces": [', "cut short"), (bytes(11 << 20), "over the limit of 10 MB"), (b"", "empty")],
    ids=["cut", "huge", "empty"],
)
def test_a_broken_or_oversized_file_gets_a_message_and_changes_nothing(armed, cast, content, saying):
    before = journal.sequence(armed.league.game)
    page = imported(armed, cast.marta, file=SimpleUploadedFile("lista.json", content))
    assert saying in page.context["editor"].import_error
    save(page)
    assert journal.sequence(armed.league.game) == before


def test_a_stale_editor_warns_before_it_overwrites(armed, cast):
    stale = editor(armed, cast.marta)
    save(editor(armed, cast.director), {"form-1-name": "Nuño II"})
    warned = save(stale, {"form-2-points": "500"})
    assert (army(armed)[1].name, "changed elsewhere" in words(warned)) == ("Nuño II", True)
    save(warned)
    assert army(armed)[2].points == 500


@pytest.mark.parametrize(
    ("change", "shown"),
    [
        ({"form-2-equipment": "Picas"}, "Picas"),
        ({"form-2-count": 24}, "24 models"),
        ({"form-2-kind": "Piqueros"}, "Piqueros"),
        ({"text": "Sin magia"}, "Sin magia"),
    ],
)
def test_a_stale_editor_shows_the_saved_details_even_after_adding_lines(armed, cast, change, shown):
    stale = editor(armed, cast.marta)
    save(editor(armed, cast.director), change)
    warned = save(save(stale, {"form-2-points": "500"}, more="yes"))
    assert (shown in words(warned), army(armed)[2].points) == (True, 600)


def test_a_rival_can_read_an_army_and_change_none_of_it(armed, cast):
    assert "Urraca la Roja" in words(armed.get(cast.inigo, "company", "g1"))
    for page in (("edit_army", "g1", 1), ("forge", "g1"), ("choose_quest", "g1"), ("choose_reward", "g1")):
        assert armed.post(cast.inigo, *page, quest="blood").status_code == 403


def test_each_waiting_choice_is_on_the_to_do_list_until_it_is_made(armed, cast):
    def waits(text):
        return text in words(armed.get(cast.marta))

    def choose(choice, achievement):
        armed.post(cast.marta, "choose_reward", "g1", fighter="spears", choice=choice, achievement=achievement)

    assert waits("Choose your quest")
    armed.post(cast.marta, "choose_quest", "g1", quest="blood")
    assert not waits("Choose your quest")
    deeds = Deed("spears", "unbroken"), Deed("spears", "spearhead")
    play(to_battle(armed), Tally(("spears",), "spears", deeds, quest_point=True))
    for text, choice, achievement in (
        ("Spend the feats of Lanceros", "buy", "dead_eye"),
        ("Pick a permanent reward for Lanceros", "permanent", "spearhead"),
    ):
        assert waits(text)
        choose(choice, achievement)
        assert not waits(text)
    armed.submit(FileTally(1, "g1", Tally(("spears",), "spears", (*deeds, Deed("spears", "last_stand")), (), (), True)))
    assert waits("Pick the reward that Lanceros")
    choose("activate", "last_stand")
    assert not waits("Pick the reward")
    assert waits("Your quest is complete")
    armed.post(cast.marta, "choose_quest", "g1", quest="realm")
    assert not waits("Your quest is complete")
    armed.reach_deadline()
    assert (armed.state.companies["g1"].quest, army(armed)[2].active_reward) == ("realm", "last_stand")
    assert "Permanent rewards" in words(armed.get(None, "general", "g1"))


def test_the_forge_refuses_equal_items_and_charges_once_for_a_form_sent_twice(armed, cast):
    order = {"first": "Ámbar", "first_value": 10, "second_value": 15, "name": "Sol", "grade": "artisan"}
    refused = PageForm(armed.get(cast.marta, "forge", "g1"), "first").send(order, second="ambar")
    assert "two different items" in words(refused)
    form = PageForm(refused, "first")
    for _tap in range(2):
        page = form.send(second="Azabache")
        assert "Marta forges “Sol” from Ámbar and Azabache. Its bearer is Urraca la Roja." in words(page)
    assert armed.state.generals["g1"].resources == 4


def test_the_rules_page_has_every_rule_and_the_tables_in_the_readers_language(club, client_for):
    page = client_for(None, "es").get(club.url("rules"))
    of_challenges = {Rule.CHALLENGES, Rule.EARLY_CHALLENGES, Rule.DECLINING, Rule.STAKES, Rule.CLAIMS, Rule.NEW_SITES}
    unused = {*of_challenges, Rule.MEETINGS, Rule.TITLE, *(rule for rule, *_text in team_rules(club.state.rules))}
    unused |= {Rule.GIFTS, Rule.EXTRA_POINTS}
    assert {rule for rule in Rule if f'id="{rule}"'.encode() not in page.content} == unused
    for cell in ("Matagigantes", "5–6 Sin efecto", "Divina 32", "Talismán", "Sangre y hierro"):
        assert cell in words(page)


def test_a_directors_adjustment_shows_in_the_histories_and_keeps_a_unit_on_the_books(armed, cast):
    armed.submit(AdjustFighter("g1", "spears", Trait.FEAT, "", True, reason="Pintada entera"))
    armed.submit(AssignItem("axe", "g1", "urraca", reason="Desafío olvidado"))
    save(editor(armed, cast.marta), {"form-2-removed": "on"})
    assert "gains a feat" in words(armed.get(None, "fighter", "g1", "spears"))
    assert "passes to Urraca la Roja" in words(armed.get(None, "item", "axe"))
