"""Who may use each of a league's routes. Every form here is one that works for those named."""

from msgspec.structs import replace

from estandarte.campaign.founding import Founder
from estandarte.campaign.orders import parse_order
from estandarte.campaign.playoff import SettleTie
from estandarte.campaign.reports import ReportResult
from estandarte.campaign.state import Ending, Result
from estandarte.formats.rulesets import write_ruleset
from estandarte.web.half_played import positions
from estandarte.web.league.store import journal
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.membership import claims
from estandarte.web.models import CalendarFeed, DiscordChannel
from estandarte.web.orders import actions as orders
from estandarte.web.rules.actions import row_version, rules_version, save_kind
from tests.access.rows import (
    ANYONE,
    DIRECTORS,
    NOBODY,
    OWNER_OR_DIRECTOR,
    OWNERS,
    PLAYERS,
    READERS,
    SIGNED_IN,
    get,
    post,
    put,
)
from tests.access.world import DIRECTOR, OWNER, World
from tests.campaign.club_kinds import SWAMP

BATTLE = 1, 1  # round and number
DATE = {"start": "2030-03-12T18:00"}


def shown(role, *page, having, **changes):
    return lambda world: world.form(role, page, having, **changes)


def saved_order(world):
    saved = orders.save_order(Actor(world.league, world.cast.marta, "g1"), 1, "g1.1", parse_order("hold"))
    return {"round": 1, "banner": "g1.1", "version": saved.version}


def martas_seat(world):
    return world.seat.pk


def invitation(world):
    return world.league.invitation


def claim(world):
    return claims.link_for(world.empty_seat()).split("/")[-2]


def reported_by_inigo(world):
    world.club.submit(ReportResult(1, "g2", Result(Ending.DRAWN)))


def confirmed_by_inigo(world):
    world.club.post(world.cast.inigo, "answer", *BATTLE)


def charged_in_the_open(world):
    world.club.order(world.cast.marta, "move 23")
    world.club.reach_deadline()
    world.club.reach_deadline()
    world.club.order(world.cast.inigo, "charge 24 23")
    world.club.reach_deadline()


def near_an_allys_battle(world):
    for _one, other, user in (("g1", "g2", world.cast.marta), ("g2", "g1", world.cast.inigo)):
        world.club.post(user, "alliance", other=other, wanted="yes")
    world.club.order(world.cast.marta, "move 23 24")
    world.club.reach_deadline()
    world.club.reach_deadline()
    world.club.order(world.cast.lucia, "charge 27 26 25")
    world.club.reach_deadline()


def bracket_drawn(world):
    world.club.submit(SettleTie(("g4",)))


def drawn_without_pau(world):
    world.club.submit(SettleTie(("g5",)))


def last_entry(world):
    return journal.sequence(world.league.game)


def feed(world):
    return CalendarFeed.objects.create(seat=world.seat, user=world.cast.marta).token


def date_proposed(world):
    world.club.post(world.cast.inigo, "propose_date", *BATTLE, **DATE)


def latecomer(world):
    return world.empty_seat().pk


def linked_seat(world):
    claims.link_for(seat := world.empty_seat())
    return seat.pk


def co_director(world):
    world.league.directors.add(world.cast.lucia)
    return {"director": world.cast.lucia.pk}


def confirmed(**fields):
    return {"confirm": "yes", **fields}


def with_discord(world):
    DiscordChannel.objects.create(league=world.league, webhook="https://discord.invalid/", language="es")


def uploaded(page, text):
    def send(world):
        return world.clients[DIRECTOR].post(world.league.url(page), {"text": text}).url.split("/")[-2]

    return send


def new_rules(world):
    rules = LeagueViewer(world.league, None).state.rules
    proposed = write_ruleset(replace(rules, victory_income=5)).decode()
    return {"version": rules_version(rules), "proposed": proposed, "round": 2, "note": "Votado"}


def change_announced(world):
    world.club.post(world.cast.director, "adopt_rules", **new_rules(world))


def swamp_added(world):
    save_kind(Actor(world.league, world.cast.director), "terrains", "swamp", SWAMP)


def swamp_version(world):
    return {"version": row_version(SWAMP)}


def positions_entered(world):
    keys = [str(seat.pk) for seat in world.league.seats.all()]
    positions.store(
        world.league, {key: Founder(key, home) for key, home in zip(keys, world.league.homes, strict=False)}
    )


def drawn_map(world):
    return world.form(DIRECTOR, ["edit_map"], "terrain", action="save", terrain="....\n" * 4, homes="1\n16")


def position(world):
    return world.form(DIRECTOR, ["edit_position", world.seat.pk], "home", action="save", home=world.league.homes[0])


def positions_file(world):
    return uploaded("import_positions", f"Name,Home\nMarta,{world.league.homes[0]}")(world)


_LOBBY = [
    get("league:index", ANYONE),
    get("league:shield", ANYONE, 1),
    get("league:create", SIGNED_IN),
    post("league:create", SIGNED_IN, data={"name": "Nueva", "places": 2, "time_zone": "UTC", "public": "True"}),
    get("league:format_picture", ANYONE, "turf-war"),
    get("league:demo", NOBODY),
    post("league:demo", NOBODY, data={"name": "Marta"}),
    get("league:join", ANYONE - PLAYERS, invitation),
    get("league:join", NOBODY, "wrong"),
    post("league:join", SIGNED_IN - PLAYERS, invitation, data={"name": "Nerea"}),
    get("league:claim", NOBODY, "wrong"),
    post("league:claim", SIGNED_IN - PLAYERS, claim, data={"name": "Nerea"}),
    post("league:leave", PLAYERS, at="muster"),
    post("league:leave", NOBODY),
    get("league:feed", ANYONE, feed),
    get("league:feed", NOBODY, "wrong"),
]

_READING = [
    *(get(f"league:{page}", READERS, at="muster") for page in ("home", "more", "waiting", "rules", "export_rules")),
    get("league:share", READERS),
    get("league:share", READERS, 1, at="closed"),
    get("league:tv", READERS, at="muster"),
    *(get(f"league:{page}", READERS, at="muster") for page in ("guide", "directors_guide")),
    get("league:how_to_play", READERS, at="muster"),
    *(get(f"league:{page}", READERS, at="closed") for page in ("home", "map", "battles", "round", "log", "standings")),
    *(get(f"league:{page}", READERS, at="closed") for page in ("company", "chronicle", "replay", "renown_chart")),
    get("league:playoff", READERS, at="playoff"),
    *(get(f"league:playoff_{page}", READERS, 1, at="playoff", after=bracket_drawn) for page in ("game", "sheet")),
    *(get(f"league:{page}", READERS, 1, at="closed") for page in ("battles", "round", "log", "chronicle")),
    *(get(f"league:{page}", READERS, *BATTLE, at="reported") for page in ("battle", "sheet")),
    *(get(f"league:{page}", READERS, "g1") for page in ("general", "company")),
    get("league:fighter", READERS, "g1", "nuno"),
    get("league:item", READERS, "blade"),
    get("league:photo", READERS, World.photo),
    get("league:thumbnail", READERS, World.photo),
    get("league:poster_svg", READERS),
    get("league:poster_png", READERS),
    get("league:standings_sheet", READERS, "xlsx"),
    get("league:ledgers_sheet", READERS, "csv"),
]

_PLAYING = [
    get("league:orders", PLAYERS),
    post("league:cancel_order", OWNERS, data=saved_order),
    post("league:orders", OWNERS, data={"round": 1, "banner": "g1.1", "order": "hold", "version": ""}),
    post("league:raise_banner", PLAYERS, data={"kind": "scout"}),
    post("league:alliance", PLAYERS, data={"other": "g2", "wanted": "yes"}),
    post("league:rename", PLAYERS, data={"name": "Otro nombre"}),
    get("league:names", OWNER_OR_DIRECTOR, "g1"),
    post("league:names", OWNER_OR_DIRECTOR, "g1", data={"city-22": "Villamarta"}),
    get("league:places", DIRECTORS),
    post("league:places", DIRECTORS, data={"style": "science-fiction"}),
    get("league:place", DIRECTORS, 23),
    post("league:place", DIRECTORS, 23, data={"name": "Vado Gris"}),
    post("league:stand", OWNERS, 2, 1, after=charged_in_the_open),
    post("league:flee", OWNERS, 2, 1, after=charged_in_the_open),
    post("league:reinforce", OWNERS, 2, 1, data={"banner": "g1.1", "side": "g2"}, after=near_an_allys_battle),
    post("league:scenario", OWNERS, *BATTLE, data={"scenario": "El vado"}, at="battle"),
    *(get(f"league:{page}", OWNERS, *BATTLE, at="battle") for page in ("report_result", "answer", "side")),
    get("league:battle_story", OWNERS, *BATTLE, at="closed"),
    post("league:battle_story", OWNERS, *BATTLE, data={"story": "Llovía."}, at="closed"),
    post("league:report_result", OWNERS, *BATTLE, data={"result": "drawn"}, at="battle"),
    post("league:answer", OWNERS, *BATTLE, at="battle", after=reported_by_inigo),
    post("league:answer", OWNERS, *BATTLE, data={"dispute": 1}, at="battle", after=reported_by_inigo),
    post("league:side", OWNERS, *BATTLE, data={"story": "Llovía."}, at="reported", after=confirmed_by_inigo),
    post("league:reroll", OWNER_OR_DIRECTOR, *BATTLE, "g1", data={"fighter": "nuno", "roll": 3}, at="reported"),
    get("league:edit_battle_list", OWNER_OR_DIRECTOR, *BATTLE, "g1", at="battle"),
    post(
        "league:edit_battle_list",
        OWNER_OR_DIRECTOR,
        *BATTLE,
        "g1",
        data=shown(OWNER, "edit_battle_list", *BATTLE, "g1", having="version"),
        at="battle",
    ),
    get("league:edit_army", OWNER_OR_DIRECTOR, "g1", 1),
    post("league:edit_army", OWNER_OR_DIRECTOR, "g1", 1, data=shown(OWNER, "edit_army", "g1", 1, having="version")),
    get("league:forge", OWNER_OR_DIRECTOR, "g1"),
    post(
        "league:forge",
        OWNER_OR_DIRECTOR,
        "g1",
        data=shown(
            OWNER,
            "forge",
            "g1",
            having="first",
            first="A",
            first_value=1,
            second="B",
            second_value=1,
            name="C",
            grade="artisan",
        ),
    ),
    post("league:choose_quest", OWNER_OR_DIRECTOR, "g1", data={"quest": "blood"}),
    post(
        "league:choose_reward",
        OWNER_OR_DIRECTOR,
        "g1",
        data={"fighter": "spears", "choice": "activate", "achievement": "spearhead"},
        at="closed",
    ),
    post("league:own_absence", PLAYERS, data={"round": 2, "away": "yes"}),
    post("league:renew_feed", PLAYERS),
    post("league:propose_date", OWNERS, *BATTLE, data=DATE, at="battle"),
    post("league:answer_date", OWNERS, *BATTLE, data={"accept": 1}, at="battle", after=date_proposed),
    post("league:playoff_story", OWNERS, 1, data={"story": "Llovía."}, at="playoff", after=drawn_without_pau),
    post("league:delete_photo", OWNER_OR_DIRECTOR, World.photo),
    post("league:delete_story", OWNER_OR_DIRECTOR, World.story),
]

_DIRECTING = [
    *(get(f"league:{page}", DIRECTORS, at="muster") for page in ("direct", "people", "export")),
    *(get(f"league:{page}", DIRECTORS) for page in ("direct", "people", "settings", "export", "narrative")),
    post("league:start", DIRECTORS, at="muster"),
    post("league:redraw_map", DIRECTORS, at="muster", after=World.take_a_format),
    post("league:remove_seat", DIRECTORS, martas_seat, at="muster"),
    post("league:delete", NOBODY, at="muster"),
    post("league:settings", DIRECTORS, data={"name": "Otro nombre", "public": "True"}),
    post("league:extend", DIRECTORS, data={"days": 1}),
    post("league:advance", DIRECTORS),
    post("league:new_invitation", DIRECTORS),
    post("league:appoint", DIRECTORS, martas_seat, data={"director": "yes"}),
    post("league:rule", DIRECTORS, *BATTLE, data={"ruling-result": "drawn", "ruling-note": "Lo vi"}, at="battle"),
    post("league:reopen", DIRECTORS, *BATTLE, data={"reopening-note": "No se jugó"}, at="reported"),
    get("league:side_for", DIRECTORS, *BATTLE, "g1", at="reported"),
    post(
        "league:side_for",
        DIRECTORS,
        *BATTLE,
        "g1",
        data={"story": "Llovía.", "step": "add"},
        at="reported",
        after=confirmed_by_inigo,
    ),
    get("league:edit_chronicle", DIRECTORS, 1, at="closed"),
    post(
        "league:edit_chronicle",
        DIRECTORS,
        1,
        data=shown(DIRECTOR, "edit_chronicle", 1, having="body", headline="Otro"),
        at="closed",
    ),
    post("league:narrative", DIRECTORS, 1, data={"g1": 2, "initial-g1": 0}, at="closed"),
    post("league:settle_tie", DIRECTORS, data={"chosen": "g4"}, at="playoff"),
    post(
        "league:replace_qualifier",
        DIRECTORS,
        data={"absentee": "g4", "substitute": "g5"},
        at="playoff",
        after=bracket_drawn,
    ),
    post(
        "league:playoff_report", OWNERS, 1, data={"winner": "g1", "loser": "g5"}, at="playoff", after=drawn_without_pau
    ),
    post("league:record_match", DIRECTORS, data={"winner": "g1", "loser": "g4"}, at="playoff", after=bracket_drawn),
    get("league:undo_playoff", DIRECTORS, last_entry, at="playoff", after=bracket_drawn),
    post("league:undo_playoff", DIRECTORS, last_entry, data={"reason": "Error"}, at="playoff", after=bracket_drawn),
]

_LOOKING_AFTER_PEOPLE = [
    get("league:person", DIRECTORS, martas_seat),
    post("league:invite_director", DIRECTORS),
    post("league:dismiss_director", DIRECTORS, data=co_director),
    post("league:renew_link", DIRECTORS, linked_seat),
    post("league:hand_over", DIRECTORS, martas_seat, data={"successor": "None"}),
    post("league:seat_latecomer", DIRECTORS, latecomer, data={"home": 59, "resources": 4}),
    post("league:set_activity", DIRECTORS, martas_seat, data={"active": "no"}),
    post("league:absence_of", DIRECTORS, martas_seat, data={"round": 2, "away": "yes"}),
    get("league:pairings", DIRECTORS, at="battle"),
    post(
        "league:pairings",
        DIRECTORS,
        data={"round": 1, "one0": "g3", "other0": "neutral", "one1": "g4", "other1": "neutral"},
        at="battle",
    ),
    get("league:proxy_order", DIRECTORS),
    post("league:proxy_order", DIRECTORS, data={"round": 1, "banner": "g1.1", "action": "hold"}),
    post("league:take_break", DIRECTORS, data={"days": 7}),
    get("league:discord", DIRECTORS),
    post("league:discord", DIRECTORS, data={"language": "en"}, after=with_discord),
    post("league:discord_act", DIRECTORS, data={"disconnect": 1}, after=with_discord),
]

_CORRECTING = [
    get("league:preview_close", DIRECTORS, at="reported"),
    get("league:corrections", DIRECTORS, at="closed"),
    get("league:correct", DIRECTORS, *BATTLE, at="closed"),
    post("league:correct", DIRECTORS, *BATTLE, data=confirmed(result="drawn", note="Error"), at="closed"),
    get("league:correct_side", DIRECTORS, *BATTLE, "g1", at="closed"),
    post("league:correct_side", DIRECTORS, *BATTLE, "g1", data=confirmed(feat="nuno", note="Error"), at="closed"),
    get("league:adjust", DIRECTORS, "scores"),
    post(
        "league:adjust",
        DIRECTORS,
        "scores",
        data=confirmed(general="g1", count="resources", sign=1, amount=1, reason="Error"),
    ),
]

_SETTING_UP = [
    *(get(f"league:{page}", DIRECTORS, at="muster") for page in ("edit_map", "edit_rules", "forecast", "half_played")),
    *(get(f"league:{page}", DIRECTORS, at="muster") for page in ("import_map", "import_roster", "import_positions")),
    post("league:new_map", DIRECTORS, data={"generals": 3}, at="muster", status=302),
    get("league:generated_map", DIRECTORS, at="muster"),
    post("league:edit_map", DIRECTORS, data=drawn_map, at="muster"),
    get("league:match_map", DIRECTORS, uploaded("import_map", "....\n.f..\n...."), at="muster"),
    get("league:edit_topic", DIRECTORS, "wounds"),
    get("league:kinds", DIRECTORS),
    get("league:new_kind", DIRECTORS, "terrains"),
    post("league:new_kind", DIRECTORS, "terrains", data={"name-es": "yermo", "going": "easy"}, at="muster"),
    get("league:edit_kind", DIRECTORS, "banners", "scout"),
    post("league:remove_kind", DIRECTORS, "terrains", "swamp", data=swamp_version, after=swamp_added, at="muster"),
    post("league:adopt_rules", DIRECTORS, data=new_rules, at="muster"),
    post("league:adopt_rules", DIRECTORS, data=new_rules),
    post("league:withdraw_change", DIRECTORS, 1, after=change_announced),
    post("league:forecast", DIRECTORS, at="muster"),
    get("league:confirm_roster", DIRECTORS, uploaded("import_roster", "Nombre\nNerea"), at="muster"),
    post("league:confirm_roster", DIRECTORS, uploaded("import_roster", "Nombre\nNerea"), at="muster"),
    get("league:positions_sheet", DIRECTORS, at="muster"),
    get("league:edit_position", DIRECTORS, martas_seat, at="muster"),
    post("league:edit_position", DIRECTORS, martas_seat, data=position, at="muster"),
    post("league:confirm_positions", DIRECTORS, positions_file, at="muster"),
    post("league:clear_positions", DIRECTORS, at="muster", after=positions_entered),
    post("league:half_played", DIRECTORS, data={"round": 3}, at="muster", after=positions_entered),
]

_API = [
    *(get(f"api:{route}", READERS) for route in ("league", "terrain", "places", "kinds", "position", "standings")),
    *(get(f"api:{route}", READERS, 1, at="closed") for route in ("round_events", "battles")),
    get("api:ledger", READERS, "g1"),
    get("api:names", READERS),
    put("api:name_city", OWNERS, 22, data={"name": "Villamarta"}),
    put("api:name_banner", OWNERS, "g1.1", data={"name": "Los Lobos"}),
    get("api:own_orders", PLAYERS),
    get("api:options", OWNERS, "g1.1"),
    put("api:give_order", OWNERS, 1, "g1.1", data={"order": "hold", "version": ""}),
    post("api:report", OWNERS, *BATTLE, data={"ending": "drawn"}, at="battle"),
    get("api:battle_lists", READERS, *BATTLE, at="battle"),
    put(
        "api:write_battle_list",
        OWNERS,
        *BATTLE,
        data={"entries": [{"name": "Urraca", "role": "commander", "id": "urraca"}]},
        at="battle",
    ),
    post("api:confirm", OWNERS, *BATTLE, data={"revision": 1}, at="battle", after=reported_by_inigo),
    post("api:dispute", OWNERS, *BATTLE, data={"revision": 1}, at="battle", after=reported_by_inigo),
]

ROWS = [*_LOBBY, *_READING, *_PLAYING, *_DIRECTING, *_LOOKING_AFTER_PEOPLE, *_CORRECTING, *_SETTING_UP, *_API]
