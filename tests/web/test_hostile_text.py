"""Every text that a person can type is an attempt at markup, and every page that can be reached shows it as text."""

import html
import re
from random import Random

import msgspec
import pytest

from estandarte.campaign.adjustments.scores import AdjustCount, Count
from estandarte.campaign.amendments import AmendRules
from estandarte.campaign.battles import ChooseScenario
from estandarte.campaign.calendar import TakeBreak
from estandarte.campaign.extra_games import RuleOnExtraGame
from estandarte.campaign.heroes.armies import ListArmy
from estandarte.campaign.heroes.forge import ForgeItem
from estandarte.campaign.heroes.records import Challenge, Deed, Fall, Part, Recruit, Tally
from estandarte.campaign.heroes.tallies import FileTally
from estandarte.campaign.reports import AnswerReport, ReportResult, RuleOnBattle
from estandarte.campaign.ruleset import Credit, Role, Ruleset, Words
from estandarte.campaign.state import Ending, Result
from estandarte.narration.timing.samples import sample_crews
from estandarte.timing import encounter as malifaux
from estandarte.timing.crews import Crew
from estandarte.timing.encounter.autoplay import any_decision
from estandarte.web import models
from estandarte.web.corrections.actions import enter_late_result
from estandarte.web.corrections.redo_close import BattleCorrection
from estandarte.web.league.viewer import Actor
from estandarte.web.timing import encounters
from tests.crawling import crawl
from tests.data.season import add_photo
from tests.generals.stored import stored_game
from tests.heroes import to_battle
from tests.league import Club
from tests.timing.stored import play_command, start_encounter

pytestmark = pytest.mark.heavy

EMBED_CODE = re.compile(r'value="&lt;iframe [^"]*"')  # HTML shown as text, so the name in it is rightly escaped twice


class Attacks:
    """Each leaves an attribute, opens a tag of its own, and would upset any later formatting."""

    def __init__(self):
        self.made = {}

    def __call__(self, place):
        return self.made.setdefault(place, f"\"'><x-{len(self.made)}>&lt;%(a)s{{0}}")

    def check(self, pages):
        assert [address for address, text in pages if "<x-" in text] == []
        assert [address for address, text in pages if "&amp;lt;x-" in EMBED_CODE.sub("", text)] == []  # escaped twice
        shown = html.unescape("".join(text for _address, text in pages))
        assert [place for place, attack in self.made.items() if attack not in shown] == []


@pytest.fixture
def attack():
    return Attacks()


def markup_reached(client, start):
    found = crawl(client, start)
    assert [address for address, (status, _body) in found.items() if status >= 500] == []
    texts = ((address, body) for address, (_status, body) in found.items() if isinstance(body, bytes))
    return [(address, body.decode()) for address, body in texts if body.lstrip().startswith(b"<")]


def reworded(table, attack, place):
    def columns(row):
        return [name for name, cell in msgspec.structs.asdict(row).items() if isinstance(cell, Words)]

    return tuple(
        msgspec.structs.replace(row, **{name: Words(en=attack(f"{place} {name}")) for name in columns(row)})
        for row in table
    )


def test_in_a_league(attack, cast, clock, client_for):
    for role in ("director", "marta"):
        getattr(cast, role).name = attack(role)
        getattr(cast, role).save()
    tables = ("achievements", "wounds", "item_categories", "grades", "quests")
    rules = {table: reworded(getattr(Ruleset(), table), attack, table) for table in tables}
    club = Club(cast, clock, client_for, attack("league"), {"marta": {"resources": 20}}, **rules)
    league, marta = club.league, club.league.seats.get(user=cast.marta)
    models.League.objects.update(description=attack("description"))
    club.post(cast.marta, "rename", name=attack("name"), faction=attack("faction"))
    club.submit(ListArmy("g1.1", (Recruit("lord", attack("hero"), Role.COMMANDER),)))
    club.submit(ListArmy("g2.1", (Recruit("foe", attack("rival hero"), Role.COMMANDER),)))
    parts = Part(attack("part"), "weapon"), Part("Brasas", "weapon")
    club.submit(ForgeItem("g1", "blade", attack("item"), "artisan", parts, "lord"))
    marta.army_notes.create(banner="g1.1", text=attack("list"))
    marta.fighter_notes.create(fighter="lord", kind=attack("kind"), equipment=attack("equipment"))
    club.post(cast.marta, "names", "g1", **{"city-22": attack("city"), "g1.1": attack("banner")})
    club.post(cast.director, "place", 25, name=attack("battlefield"), note=attack("note"))
    to_battle(club)
    club.submit(ChooseScenario(1, "g1", attack("scenario")))
    club.submit(ChooseScenario(1, "g2", attack("scenario")))
    league.battle_dates.create(round=1, battle=1, generals="g1 g2", start=clock.now, place=attack("place"))
    readers = client_for(cast.marta, "en"), client_for(cast.director, "es")
    pages = markup_reached(readers[0], club.url())

    club.submit(ReportResult(1, "g1", Result(Ending.WON, "g1")), cast.marta)
    deeds = (Deed("lord", "duellist"),), (Fall("lord", 1),), (Challenge("g1", "lord", "foe"),)
    club.submit(FileTally(1, "g1", Tally(("lord",), "lord", *deeds)), cast.marta)
    club.submit(AnswerReport(1, "g2", club.state.battles[1].report.revision, False, attack("dispute")), cast.inigo)
    league.stories.create(round=1, battle=1, seat=marta, author=cast.marta, text=attack("story"))
    add_photo(league, marta)
    pages += markup_reached(readers[1], club.url())

    club.submit(RuleOnBattle(1, Result(Ending.WON, "g1"), attack("ruling")), cast.director)
    club.reach_deadline()
    club.submit(TakeBreak(1, attack("break")), cast.director)
    club.submit(AdjustCount("g1", Count.RESOURCES, 1, reason=attack("adjustment")), cast.director)
    late = BattleCorrection.by_ruling(1, RuleOnBattle(1, Result(Ending.DRAWN), attack("late result")))
    enter_late_result(Actor(league, cast.director), late)
    club.submit(RuleOnExtraGame(1, (("g1",), ("g2", "g3")), 0, Credit.PLAYED, attack("extra game")), cast.director)
    club.submit(AmendRules(3, msgspec.structs.replace(club.state.rules, absences=3), attack("amendment")))
    attack.check(pages + markup_reached(readers[1], club.url()))


def test_at_a_malifaux_table(attack, client_for):
    def renamed(crew):
        text = msgspec.json.encode(crew).decode()
        names = set(re.findall(r'"(?:name|text)":("[^"]+")', text)) - {f'"{crew.name}"'}  # a table never shows that
        for name in sorted(names):
            text = text.replace(name, msgspec.json.encode(attack(name)).decode())
        return msgspec.json.decode(text, type=Crew)

    entrants = map(malifaux.Entrant, (attack("host"), attack("guest")), map(renamed, sample_crews().values()))
    encounter = start_encounter(malifaux.Opening(tuple(entrants)), one_phone=False)
    client, dice, pages = client_for(None, "en"), Random(1), []
    for _decision in range(60):
        question = encounters.journal.state(encounter.game).question
        address = f"/malifaux/table/{(encounter.host_key, encounter.guest_key)[question.seat]}/"
        pages.append((address, client.get(address).text))
        play_command(encounter.game, any_decision(question, dice))
    attack.check(pages + markup_reached(client, address))


def test_in_a_game_of_generals(attack, cast, client_for):
    seats = models.GeneralsSeat(user=cast.marta, name=attack("one")), models.GeneralsSeat(name=attack("other"))
    table = stored_game(*seats)
    attack.check(markup_reached(client_for(cast.marta), table.get_absolute_url()))
