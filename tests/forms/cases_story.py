"""Corrections, the chronicle, the play-off and notices."""

from estandarte.campaign.adjustments.scores import AdjustCount, Count
from estandarte.campaign.playoff import RecordMatch, SettleTie
from estandarte.web import outbox
from estandarte.web.league.store import journal
from estandarte.web.models import CalendarFeed, DiscordChannel
from estandarte.web.notices.channel import public_id
from tests.access.world import DIRECTOR, OWNER
from tests.forms.case import Case, Unversioned, league_page, site_page
from tests.forms.page_form import PageForm

WEBHOOK = "https://discord.com/api/webhooks/1/never-called"  # no job runs in these tests
REASON = "Me equivoqué"
ONLY_A_PREVIEW = Unversioned("it only draws a preview")
NAMES_ITS_GAME = Unversioned("it names its generals, and the engine refuses it once their game has changed")
ONLY_RETRIES = Unversioned("it only sends what is waiting")


def pay_marta(world):
    world.club.submit(AdjustCount("g1", Count.RESOURCES, 3, reason="Owed"))


def give_marta_quest_points(world):
    world.club.submit(AdjustCount("g1", Count.QUEST_POINTS, 1, reason="Owed"))


def preview_and_confirm(route, arguments, having, fill, meanwhile):
    page = league_page(route, *arguments)

    def preview(world, client):
        return PageForm(page(world, client), having).send(fill)

    common = {"typed": REASON, "at": "closed"}
    return [
        Case(f"league:{route}", DIRECTOR, page, ONLY_A_PREVIEW, fill, having, stores=False, **common),
        Case(f"league:{route}", DIRECTOR, preview, meanwhile, having="confirm", **common),
    ]


def write_chronicle(world, body="Otro relato"):
    world.club.post(world.cast.director, "edit_chronicle", 1, headline="Otro titular", body=body)


def draw_bracket(world):
    world.club.submit(SettleTie(("g4",)))


def last_entry(world):
    return journal.sequence(world.league.game)


def connect(world, webhook=WEBHOOK, **fields):
    DiscordChannel.objects.update_or_create({"webhook": webhook, "language": "es", **fields}, league=world.league)


def refuse_a_post(world):
    connect(world, trouble="refused", trouble_since=world.clock.now)
    outbox.post(world.league, outbox.Kind.TEST, 1)


def make_feed(world):
    CalendarFeed.objects.create(seat=world.seat, user=world.cast.marta)


def renew_feed(world):
    world.club.post(world.cast.marta, "renew_feed")


PAYMENT = {"general": "g1", "count": "resources", "sign": "1", "amount": "2", "reason": REASON}
EDITOR, PLAYOFF, DISCORD = league_page("edit_chronicle", 1), league_page("playoff"), league_page("discord")
IN_THE_BRACKET = {"at": "playoff", "after": draw_bracket}

CASES = [
    *preview_and_confirm("adjust", ["scores"], "reason", PAYMENT, pay_marta),
    *preview_and_confirm("correct", [1, 1], "result", {"result": "drawn", "note": REASON}, pay_marta),
    *preview_and_confirm(
        "correct_side", [1, 1, "g1"], "feat", {"quest_point": "on", "note": REASON}, give_marta_quest_points
    ),
    Case(
        "league:advance",
        DIRECTOR,
        league_page("preview_close"),
        lambda world: world.club.reach_deadline(),
        having="version",
        at="reported",
    ),
    Case(
        "league:edit_chronicle",
        DIRECTOR,
        EDITOR,
        write_chronicle,
        {"headline": "Cae la ciudad", "body": "Una hora de trabajo"},
        "body",
        typed="Una hora de trabajo",
        now="Otro relato",
        at="closed",
    ),
    Case(
        "league:edit_chronicle",
        DIRECTOR,
        EDITOR,
        lambda world: write_chronicle(world, "Un relato mejor"),
        having="discard",
        now="Un relato mejor",
        at="closed",
        after=write_chronicle,
    ),
    Case("league:narrative", DIRECTOR, league_page("narrative"), {"g1": 3}, {"g1": 1}, now="<dd>3</dd>", at="closed"),
    Case("league:settle_tie", DIRECTOR, PLAYOFF, {"chosen": "g5"}, {"chosen": "g4"}, now="Semi-final 1", at="playoff"),
    Case("league:record_match", DIRECTOR, PLAYOFF, NAMES_ITS_GAME, having="winner=g1", nth=0, **IN_THE_BRACKET),
    Case("league:record_match", DIRECTOR, PLAYOFF, NAMES_ITS_GAME, having="walkover", nth=0, **IN_THE_BRACKET),
    Case(
        "league:playoff_report",
        OWNER,
        league_page("playoff_game", 1),
        NAMES_ITS_GAME,
        having="winner=g1",
        **IN_THE_BRACKET,
    ),
    Case("league:replace_qualifier", DIRECTOR, PLAYOFF, NAMES_ITS_GAME, having="absentee=g4", **IN_THE_BRACKET),
    Case(
        "league:undo_playoff",
        DIRECTOR,
        league_page("undo_playoff", last_entry),
        lambda world: world.club.submit(RecordMatch("g1", "g4")),
        {"reason": REASON},
        typed=REASON,
        now="Marta beats Pau",
        **IN_THE_BRACKET,
    ),
    Case("league:discord", DIRECTOR, DISCORD, connect, {"webhook": f"{WEBHOOK}-2"}, typed=f"{WEBHOOK}-2"),
    Case("league:discord_act", DIRECTOR, DISCORD, ONLY_RETRIES, {"test": ""}, "test", after=connect),
    Case("league:discord_act", DIRECTOR, DISCORD, ONLY_RETRIES, having="discard", after=refuse_a_post),
    Case(
        "league:discord_act",
        DIRECTOR,
        DISCORD,
        Unversioned("it names the post"),
        lambda world: {"discard": public_id(world.league.notices.get())},
        nth=0,
        after=refuse_a_post,
    ),
    Case(
        "league:discord_act",
        DIRECTOR,
        DISCORD,
        lambda world: connect(world, f"{WEBHOOK}-2"),
        {"disconnect": ""},
        "disconnect",
        after=connect,
    ),
    Case(
        "choose_reminders",
        OWNER,
        site_page("account"),
        {"discord_id": "2" * 18},
        {"by_discord": "on", "discord_id": "1" * 18},
        typed="1" * 18,
        now="2" * 18,
    ),
    Case("league:renew_feed", OWNER, site_page("account"), renew_feed),
    Case("league:renew_feed", OWNER, site_page("account"), renew_feed, {"stop": ""}, "stop", after=make_feed),
]
