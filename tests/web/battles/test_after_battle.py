import io
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from estandarte.campaign.heroes.records import Dice
from estandarte.campaign.heroes.wounds import passing_wounds
from estandarte.campaign.pairing import Pair
from estandarte.web.league.store import journal
from estandarte.web.models import BattlePhoto, BattleStory
from tests.forms.page_form import PageForm
from tests.heroes import armed_club, located_photo, to_battle
from tests.league import words


@pytest.fixture
def club(cast, clock, client_for):
    return to_battle(armed_club(cast, clock, client_for))


def form_of(club, user, number=1):
    return PageForm(club.get(user, "report_result", 1, number), "story")


def fighter(club, key):
    return next(company.fighters[key] for company in club.state.companies.values() if key in company.fighters)


def falls(club):
    return club.state.aftermaths[1].tally("g1").fallen


def test_one_form_reports_everything_and_the_confirmation_applies_both_sides(club, cast):
    challenge = {"own-0": "urraca", "rival-0": "grom", "won-0": "won"}
    side = {"feat": "spears", "deed-unbroken": "spears", "fall-nuno": "1", "rerolled": "nuno", "reroll": "3"}
    form_of(club, cast.marta).send(challenge | side, result="won g1", survivors="g1", quest_point="on", story="Llovía.")
    assert fighter(club, "spears").feats == 0
    assert "Captured: Hacha de Ceniza" in words(club.get(cast.inigo, "battle", 1, 1))

    page = words(form_of(club, cast.inigo).send(feat="riders", survived="on"))
    state = club.state
    assert (fighter(club, "spears").active_reward, fighter(club, "riders").feats) == ("unbroken", 1)
    assert passing_wounds(state.rules, fighter(club, "nuno")) == ["leg"]
    assert (state.items["axe"].bearer, state.generals["g1"].resources) == ("urraca", 11)
    assert (state.companies["g1"].quest_points, state.battles[1].result.survivors) == (1, ("g1", "g2"))
    assert "Llovía." in page
    assert "Rolled 3: Broken leg Real dice, re-rolled" in page

    club.reach_deadline()
    assert "Achievement: Unbroken" in words(club.get(None, "battle", 1, 1))
    assert "Urraca la Roja wins a challenge against Grom" in words(club.get(None, "item", "axe"))


def test_a_form_sent_twice_rolls_pays_and_uploads_once(club, cast):
    form, fields = form_of(club, cast.marta), {"result": "drawn", "fall-nuno": "site", "rerolled": "nuno"}
    form.send(fields, photos=located_photo())
    after_one = journal.sequence(club.league.game)
    assert "Your report is in." in words(form.send(fields, photos=located_photo()))
    assert (journal.sequence(club.league.game), BattlePhoto.objects.count()) == (after_one, 1)


def test_amending_through_the_form_keeps_the_sites_roll(club, cast):
    form_of(club, cast.marta).send({"fall-nuno": "site"}, result="drawn")
    [first] = falls(club)
    for again in ("site", "6", ""):
        form_of(club, cast.marta).send({"fall-nuno": again}, feat="nuno")
        assert falls(club) == (first,)
    assert (first.dice, club.state.aftermaths[1].tally("g1").feat) == (Dice.SITE, "nuno")


def test_a_wound_can_be_rerolled_from_the_page_once_and_only_by_its_general(club, cast):
    form_of(club, cast.marta).send({"fall-nuno": "1", "fall-urraca": "6"}, result="drawn")
    assert club.post(cast.inigo, "reroll", 1, 1, "g1", fighter="nuno").status_code == 403
    form = PageForm(club.get(cast.marta, "battle", 1, 1), "roll")
    form.send(roll="2")
    assert "has changed since you opened it" in words(form.send(roll="6"))
    assert "one re-roll has been used" in words(club.post(cast.marta, "reroll", 1, 1, "g1", fighter="nuno", roll=6))
    assert [fall.roll for fall in falls(club) if fall.fighter == "nuno"] == [2]


def test_when_both_fill_in_the_form_at_once_the_slower_loses_nothing(club, cast):
    slower = form_of(club, cast.inigo)
    form_of(club, cast.marta).send(result="won g1")
    back = slower.send(result="won g1", survivors="g2", feat="riders", story="Casi.")
    assert "Marta sent the report first" in words(back)
    assert "The result that you are confirming: Victory for Marta" in words(back)
    PageForm(back, "story").send()
    assert (fighter(club, "riders").feats, BattleStory.objects.get().text) == (1, "Casi.")
    assert club.state.battles[1].result.survivors == ("g2",)


@pytest.mark.parametrize("story", ["", "Casi."])
def test_a_form_that_comes_back_unfolds_its_story_only_if_it_has_one(club, cast, story):
    slower = form_of(club, cast.inigo)
    form_of(club, cast.marta).send(result="won g1")
    back = slower.send(result="won g1", story=story)
    assert bool(re.search(r" open>\s*<summary>Story and photos", back.text)) == bool(story)


def test_a_confirmation_of_a_side_that_has_since_changed_saves_nothing(club, cast):
    form_of(club, cast.marta).send(result="drawn")
    read = form_of(club, cast.inigo)
    form_of(club, cast.marta).send({"own-0": "urraca", "rival-0": "grom", "won-0": "won"})
    assert "has changed since you opened it" in words(read.send(feat="riders"))
    assert club.state.aftermaths[1].account("g2").tally is None


def test_a_report_that_comes_with_no_version_never_confirms_the_opponents(club, cast):
    form_of(club, cast.marta).send(result="won g1")
    club.post(cast.inigo, "report_result", 1, 1, result="won g2")
    assert not club.state.battles[1].report.final


def test_a_story_written_in_another_tab_is_shown_and_then_replaced_on_purpose(club, cast):
    form_of(club, cast.marta).send(result="drawn")
    stale = form_of(club, cast.marta)
    form_of(club, cast.marta).send(story="Nevaba.")
    warned = stale.send(story="Llovía.")
    assert ("Tell it in a few lines Nevaba." in words(warned), BattleStory.objects.get().text) == (True, "Nevaba.")
    PageForm(warned, "story").send()
    assert BattleStory.objects.get().text == "Llovía."


def test_the_opponents_story_does_not_make_the_form_stale(club, cast):
    form_of(club, cast.marta).send(result="drawn")
    read = form_of(club, cast.inigo)
    form_of(club, cast.marta).send(story="Nevaba.")
    assert "The result is confirmed." in words(read.send())


def test_a_side_left_empty_is_on_the_to_do_list_until_it_is_filled_in(club, cast):
    form_of(club, cast.marta).send(result="drawn", feat="nuno")
    club.post(cast.inigo, "answer", 1, 1)
    assert "Give the feat of your game against Marta" in words(club.get(cast.inigo))
    form_of(club, cast.inigo).send(feat="grom")
    assert fighter(club, "grom").feats == 1
    assert "Give the feat" not in words(club.get(cast.inigo))


def test_a_capture_claimed_by_the_confirmer_waits_for_the_losers_tick(club, cast):
    form_of(club, cast.marta).send(result="drawn", feat="nuno")
    form_of(club, cast.inigo).send({"own-0": "grom", "rival-0": "nuno", "won-0": "won"})
    assert "claims one of your items" in words(club.get(cast.marta))
    page = club.get(cast.marta, "side", 1, 1)
    assert club.state.items["blade"].general == "g1"
    PageForm(page, "story").send(claimed=list(page.context["after"].side.claims))
    assert club.state.items["blade"].general == "g2"


def test_the_director_fills_in_and_corrects_a_side_on_the_record(club, cast):
    def send(general, **fields):
        return PageForm(club.get(cast.director, "side_for", 1, 1, general), "story").send(**fields)

    send("g1", result="won g1", feat="spears")
    send("g2", feat="riders")
    stale = form_of(club, cast.marta)
    send("g1", feat="nuno")
    assert [fighter(club, key).feats for key in ("spears", "nuno", "riders")] == [0, 1, 1]
    warned = stale.send()
    assert "Who earns the feat? Nuño" in words(warned)
    assert "only the director can change it" in words(PageForm(warned, "story").send())
    assert fighter(club, "nuno").feats == 1
    assert "The director fills in Marta's side of the report" in words(club.get(None, "log"))
    assert {record.actor for record in journal.entries(club.league.game)[-4:]} == {"Diego"}


def test_a_director_leaves_their_own_game_to_a_co_director(club, cast):
    club.league.directors.add(cast.marta)
    assert club.get(cast.marta, "side_for", 1, 1, "g2").status_code == 403
    assert club.get(cast.inigo, "side_for", 1, 1, "g1").status_code == 403


def test_a_stranger_to_the_battle_and_a_page_of_a_closed_round_change_nothing(club, cast):
    late = form_of(club, cast.marta)
    assert "Only the generals in a battle" in words(club.post(cast.pau, "report_result", 1, 1, result="drawn"))
    club.reach_deadline()
    assert "Round 1 is over" in words(late.send(result="drawn", feat="nuno", story="Tarde."))
    assert (fighter(club, "nuno").feats, BattleStory.objects.count()) == (0, 0)


def test_a_raid_applies_at_once(cast, clock, client_for):
    club = armed_club(cast, clock, client_for)
    club.reach_deadline()
    club.submit(Pair((("g1",),)))
    challenge = {"own-0": "nuno", "rival-0": "neutral", "won-0": "lost"}
    form_of(club, cast.marta, club.battle_of("g1").number).send(challenge, result="won", feat="spears")
    assert fighter(club, "spears").feats == 1
    assert "Lost in a challenge with the neutral force" in words(club.get(None, "item", "blade"))


def test_the_sheet_shows_what_the_sides_brought_even_after_the_game(club, cast):
    before = words(club.get(None, "sheet", 1, 1))
    for shown in ("Garrison (city)", "2250", "2 defensive elements", "Hacha de Ceniza", "Seek the relic", "Nuño"):
        assert shown in before
    form_of(club, cast.marta).send({"fall-nuno": "1", "deed-unbroken": "spears"}, result="drawn")
    form_of(club, cast.inigo).send()
    assert words(club.get(None, "sheet", 1, 1)) == before
    club.reach_deadline()
    club.reach_deadline()
    following = words(club.get(None, "sheet", 2, club.battle_of("g1").number))
    assert "Cracked skull" in following
    assert "Re-rolls its first failed morale test" in following


def test_a_garrisons_sheet_shows_what_its_generals_heroes_would_bring(cast, clock, client_for):
    club = armed_club(cast, clock, client_for)
    club.order(cast.inigo, "move 15")
    club.reach_deadline()
    club.reach_deadline()
    sheet = words(to_battle(club).get(None, "sheet", 2, 1))
    assert "This garrison has no list yet" in sheet
    assert ("Hacha de Ceniza" in sheet, "Jinetes Grises" in sheet) == (True, False)


@pytest.mark.parametrize(
    ("content", "saying"),
    [
        (b"no soy una foto", "mesa.jpg: This is not a picture"),
        (located_photo().read()[:2000], "damaged or cut short"),
        (b"\xff\xd8" + bytes(41 << 20), "over the limit of 40 MB"),
    ],
    ids=["text", "cut", "huge"],
)
def test_a_bad_photo_is_named_and_nothing_is_saved_or_lost(club, cast, content, saying):
    photos = [located_photo(), SimpleUploadedFile("mesa.jpg", content)]
    back = form_of(club, cast.marta).send(result="drawn", feat="nuno", story="Llovía.", photos=photos)
    assert saying in words(back)
    assert (club.state.battles[1].report, BattlePhoto.objects.count(), BattleStory.objects.count()) == (None, 0, 0)
    PageForm(back, "story").send()
    assert (club.state.aftermaths[1].tally("g1").feat, BattleStory.objects.get().text) == ("nuno", "Llovía.")


def test_six_photos_as_a_phone_makes_them_are_taken_unshrunk(club, cast):
    def photo(number, megabytes):
        Image.new("RGB", (64, 48), (40 * number, 0, 0)).save(stream := io.BytesIO(), "JPEG")
        return SimpleUploadedFile(f"{number}.jpg", stream.getvalue().ljust(megabytes << 20, b"\0"))

    photos = [photo(number, megabytes) for number, megabytes in enumerate((14, 6, 6, 6, 6, 6))]
    form_of(club, cast.marta).send(result="drawn", story="Llovía.", photos=photos)
    assert (BattlePhoto.objects.count(), BattleStory.objects.get().text) == (6, "Llovía.")


def test_a_form_past_the_sites_limit_still_shows_its_story(club, cast, settings):
    form = form_of(club, cast.marta)
    settings.MAX_REQUEST_BYTES = 1 << 20
    back = form.send(result="drawn", story="Llovía.", photos=[SimpleUploadedFile("mesa.jpg", bytes(1 << 20))])
    assert (back.status_code, "Llovía." in back.text, BattleStory.objects.count()) == (413, True, 0)


def test_a_photo_loses_its_location_and_follows_the_leagues_visibility(club, cast):
    assert Image.open(located_photo()).getexif()
    form_of(club, cast.marta).send(result="drawn", photos=located_photo())
    key = BattlePhoto.objects.get().pk
    served = Image.open(io.BytesIO(club.get(None, "photo", key).content))
    assert (served.size, dict(served.getexif())) == ((1600, 1067), {})
    club.league.public = False
    club.league.save()
    assert [club.get(user, "thumbnail", key).status_code for user in (cast.pau, cast.admin)] == [200, 404]


@pytest.mark.parametrize(("role", "left"), [("marta", 0), ("director", 0), ("inigo", 1)])
def test_only_the_author_or_a_director_deletes_a_photo_or_story(club, cast, role, left):
    form_of(club, cast.marta).send(result="drawn", story="Llovía.", photos=located_photo())
    club.post(getattr(cast, role), "delete_photo", BattlePhoto.objects.get().pk)
    club.post(getattr(cast, role), "delete_story", BattleStory.objects.get().pk)
    assert (BattlePhoto.objects.count(), BattleStory.objects.count()) == (left, left)


def test_a_plain_result_leaves_each_side_free_to_fill_in_after_the_confirmation(club, cast):
    form_of(club, cast.marta).send(result="drawn")
    form_of(club, cast.inigo).send()
    PageForm(club.get(cast.marta, "side", 1, 1), "story").send(fought=["urraca", "spears"], feat="spears")
    assert [fighter(club, key).games for key in ("urraca", "nuno", "grom")] == [(1,), (), (1,)]


def test_the_reporter_adds_a_wound_without_reporting_again(club, cast):
    form_of(club, cast.marta).send(result="won g1", survivors="g1")
    step = PageForm(club.get(cast.marta, "side", 1, 1), "story")
    assert "result" not in step.values
    step.send({"fall-nuno": "3"})
    result = club.state.battles[1].result
    assert ([fall.roll for fall in falls(club)], result.winner, result.survivors) == ([3], "g1", ("g1",))


def test_after_the_close_the_reports_address_takes_only_the_story(club, cast):
    form_of(club, cast.marta).send(result="drawn")
    club.reach_deadline()
    entries = journal.sequence(club.league.game)
    assert "Llovía." in words(form_of(club, cast.inigo).send(story="Llovía.", result="won g2", photos=located_photo()))
    assert (journal.sequence(club.league.game), BattlePhoto.objects.get().round) == (entries, 1)
    assert club.post(cast.pau, "battle_story", 1, 1, story="Yo no estaba.").status_code == 403
