from estandarte.campaign.battles import ChooseScenario
from estandarte.campaign.heroes.records import Dice, Fall, Tally
from estandarte.campaign.heroes.tallies import FileTally
from estandarte.campaign.reports import AnswerReport, ReportResult
from estandarte.campaign.state import Ending, Result
from tests.access.league_routes import (
    bracket_drawn,
    charged_in_the_open,
    date_proposed,
    near_an_allys_battle,
    reported_by_inigo,
)
from tests.access.world import DIRECTOR, OWNER, World
from tests.forms.case import Case, Unversioned, league_page

BATTLE, NEXT_BATTLE = league_page("battle", 1, 1), league_page("battle", 2, 1)
REPORT = league_page("report_result", 1, 1)
STORY = "Llovía sobre el vado."
DECIDED_ONCE = Unversioned("the rules allow it once, and only while the battle has no report")


def submitting(command):
    return lambda world: world.club.submit(command)


def another_date_proposed(world):
    world.club.post(world.cast.inigo, "propose_date", 1, 1, start="2030-03-13T18:00", place="El sótano")


def date_agreed(world):
    date_proposed(world)
    world.club.post(world.cast.marta, "answer_date", 1, 1, accept="")


def story_rewritten(world):
    world.league.stories.update(text="Nevaba.")


AMENDED = submitting(ReportResult(1, "g2", Result(Ending.WON, "g2")))
OTHER_SCENARIO = submitting(ChooseScenario(1, "g2", "La torre"))
OTHER_ROLL = submitting(FileTally(1, "g1", Tally(("nuno",), fallen=(Fall("nuno", 2, Dice.REAL),))))
CONFIRMED = submitting(AnswerReport(1, "g2", 2, agrees=True))


def on_battle(route, meanwhile, at="battle", role=OWNER, page=BATTLE, **rest):
    return Case(f"league:{route}", role, page, meanwhile, at=at, **rest)


def telling(**fields):
    return {"fill": {"story": STORY, **fields}, "typed": STORY, "having": "story"}


def fleeing(world, client):
    """The button sends the form that stands to another address."""
    page = NEXT_BATTLE(world, client)
    page.content = page.content.replace(b"/stand/", b"/flee/")
    return page


CASES = [
    Case("league:stand", OWNER, NEXT_BATTLE, DECIDED_ONCE, after=charged_in_the_open),
    Case("league:flee", OWNER, fleeing, DECIDED_ONCE, after=charged_in_the_open),
    Case("league:reinforce", OWNER, NEXT_BATTLE, DECIDED_ONCE, after=near_an_allys_battle),
    on_battle("scenario", OTHER_SCENARIO, fill={"scenario": "El vado"}, typed="El vado", now="La torre"),
    on_battle(
        "scenario",
        OTHER_SCENARIO,
        having="scenario=El vado",
        now="La torre",
        after=submitting(ChooseScenario(1, "g2", "El vado")),
    ),
    on_battle(
        "propose_date",
        another_date_proposed,
        fill={"start": "2030-03-12T18:00", "place": "Casa de Pau"},
        typed="Casa de Pau",
        now="El sótano",
    ),
    on_battle(
        "answer_date", another_date_proposed, having="accept", fill={"accept": ""}, now="El sótano", after=date_proposed
    ),
    on_battle("answer_date", another_date_proposed, now="El sótano", after=date_agreed),
    on_battle(
        "report_result", {"result": "won g1", "story": "Nevaba."}, page=REPORT, **telling(result="drawn"), now="Nevaba."
    ),
    on_battle("answer", AMENDED, page=REPORT, **telling(), now="Victory for Íñigo", after=reported_by_inigo),
    on_battle(
        "answer",
        AMENDED,
        page=REPORT,
        having="dispute",
        fill={"note": "Gané yo", "dispute": "yes"},
        typed="Gané yo",
        now="Victory for Íñigo",
        after=reported_by_inigo,
    ),
    on_battle("side", {"story": "Nevaba."}, "reported", page=REPORT, **telling(), now="Nevaba.", after=CONFIRMED),
    on_battle(
        "battle_story",
        {"story": "Nevaba."},
        "closed",
        page=league_page("battle_story", 1, 1),
        **telling(),
        now="Nevaba.",
    ),
    on_battle(
        "side_for",
        OTHER_ROLL,
        "reported",
        DIRECTOR,
        league_page("side_for", 1, 1, "g1"),
        **telling(),
        now="Rolled 2",
    ),
    on_battle(
        "rule",
        reported_by_inigo,
        role=DIRECTOR,
        fill={"ruling-result": "won g1", "ruling-note": "Lo vi yo"},
        typed="Lo vi yo",
        now="This is what is saved now",
    ),
    on_battle(
        "reopen",
        CONFIRMED,
        "reported",
        DIRECTOR,
        fill={"reopening-note": "No se jugó"},
        typed="No se jugó",
        now="confirms the report",
    ),
    on_battle(
        "playoff_story",
        {"story": "Nevaba."},
        "playoff",
        page=league_page("playoff_game", 1),
        **telling(),
        now="Nevaba.",
        after=bracket_drawn,
    ),
    on_battle("reroll", OTHER_ROLL, "reported", fill={"roll": "3"}, now="Rolled 2"),
    on_battle("delete_story", story_rewritten, "reported", now="Nevaba.", after=World.story),
    on_battle("delete_photo", Unversioned("a photo never changes"), "reported", after=World.photo),
]
