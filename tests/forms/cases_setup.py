from msgspec.structs import replace

from estandarte.campaign.founding import Founder
from estandarte.campaign.ruleset import Ruleset
from estandarte.formats.rulesets import write_ruleset
from estandarte.web.half_played.actions import save_position
from estandarte.web.league.viewer import Actor
from estandarte.web.rules.actions import announce_change, save_kind, save_rules
from tests.access.league_routes import swamp_added
from tests.access.world import DIRECTOR
from tests.campaign.club_kinds import SWAMP
from tests.forms.case import Case, Unversioned, league_page
from tests.forms.page_form import PageForm

RULES_FILE = write_ruleset(Ruleset(victory_income=5)).decode()
PREVIEW = Unversioned("it only leads to a preview")


def director(world):
    return Actor(world.league, world.cast.director)


def after_pasting(page, text):
    return lambda world, client: _pasted(client, world.league.url(page), text(world) if callable(text) else text)


def _pasted(client, address, text):
    return PageForm(client.get(address), "text").send(text=text)


def other_rules_saved(world):
    save_rules(director(world), Ruleset(aid_income=77))


def other_rules_in_force(world):
    announce_change(director(world), Ruleset(aid_income=77), 2, "")
    for _phase in ("orders", "battles"):
        world.club.reach_deadline()


def swamp_recoloured(world):
    save_kind(director(world), "terrains", "swamp", replace(SWAMP, colour="#000000"))


def positions_entered(resources):
    def enter(world):
        for seat, home in zip(world.league.seats.all(), world.league.homes, strict=False):
            save_position(director(world), Founder(str(seat.pk), home, resources))

    return enter


def positions_sheet(world):
    return f"Name,Home\nNerea,{world.league.homes[3]}"


def before_the_start(route, page, meanwhile, **rest):
    return Case(f"league:{route}", DIRECTOR, page, meanwhile, at="muster", **rest)


def upload(route, text):
    return before_the_start(route, league_page(route), PREVIEW, fill={"text": text}, having="text", typed=text)


CASES = [
    before_the_start(
        "new_kind",
        league_page("new_kind", "constructions"),
        Unversioned("it only adds"),
        fill={"name-es": "atalaya"},
        having="name-es",
        typed="atalaya",
    ),
    before_the_start(
        "edit_kind",
        league_page("edit_kind", "banners", "scout"),
        {"points": 777},
        fill={"name-es": "avanzadilla"},
        having="name-es",
        typed="avanzadilla",
        now="<dd>777</dd>",
    ),
    before_the_start("remove_kind", league_page("edit_kind", "terrains", "swamp"), swamp_recoloured, after=swamp_added),
    before_the_start(
        "edit_map",
        league_page("edit_map"),
        {"terrain": "hhh\nhhh", "homes": "2 Pau\n5", "action": "save"},
        fill={"terrain": "f~m.\n....", "homes": "1\n8", "action": "save"},
        typed="f~m.",
        now="2 Pau, 5",
    ),
    before_the_start("new_map", league_page("edit_map"), PREVIEW, fill={"generals": 2}, stores=False),
    upload("import_map", "f~m."),
    before_the_start(
        "match_map", after_pasting("import_map", "f~m.\n...."), PREVIEW, fill={"action": "continue"}, stores=False
    ),
    before_the_start(
        "edit_topic",
        league_page("edit_topic", "income"),
        {"aid_income": 77},
        fill={"victory_income": 5},
        having="aid_income",
        now="<dd>77</dd>",
    ),
    before_the_start(
        "edit_topic",
        league_page("edit_topic", "grades"),
        {"row-master-cost": 77},
        fill={"new-0-name-es": "De saldo", "new-0-cost": 1},
        having="row-master-cost",
        typed="De saldo",
        now="<dd>77</dd>",
    ),
    Case(
        "league:edit_topic",
        DIRECTOR,
        league_page("edit_topic", "income"),
        other_rules_in_force,
        fill={"victory_income": 5},
        having="victory_income",
        now="<dd>77</dd>",
        stores=False,
    ),
    before_the_start(
        "edit_rules", league_page("edit_rules"), PREVIEW, fill={"text": RULES_FILE}, having="text", stores=False
    ),
    before_the_start(
        "edit_rules",
        league_page("edit_rules"),
        PREVIEW,
        fill={"defaults": ""},
        having="defaults",
        after=other_rules_saved,
        stores=False,
    ),
    before_the_start("adopt_rules", after_pasting("edit_rules", RULES_FILE), other_rules_saved, now="<del>77</del>"),
    Case(
        "league:adopt_rules",
        DIRECTOR,
        after_pasting("edit_rules", RULES_FILE),
        other_rules_in_force,
        fill={"round": 3, "note": "Lo votamos"},
        having="note",
        typed="Lo votamos",
        now="<del>77</del>",
    ),
    Case(
        "league:withdraw_change",
        DIRECTOR,
        league_page("rules"),
        Unversioned("it names a change, which is never edited"),
        after=lambda world: announce_change(director(world), Ruleset(aid_income=77), 2, ""),
    ),
    before_the_start("forecast", league_page("forecast"), Unversioned("it plays whatever is saved")),
    upload("import_roster", "Nombre\nNerea"),
    before_the_start("confirm_roster", after_pasting("import_roster", "Nombre\nNerea"), Unversioned("it only adds")),
    upload("import_positions", "Name,Home\nNerea,1"),
    before_the_start(
        "confirm_positions",
        after_pasting("import_positions", positions_sheet),
        positions_entered(77),
        now="Resources: 77",
    ),
    before_the_start(
        "edit_position",
        league_page("edit_position", lambda world: world.seat.pk),
        positions_entered(77),
        fill=lambda world: {"home": world.league.homes[0], "squares": "12-14, 31", "action": "save"},
        typed="12-14, 31",
        now="<dd>77</dd>",
    ),
    *(
        before_the_start(
            route,
            league_page("half_played"),
            positions_entered(77),
            fill={"round": 3},
            now="Resources: 77",
            after=positions_entered(4),
        )
        for route in ("clear_positions", "half_played")
    ),
    Case(
        "league:half_played_dates",
        DIRECTOR,
        league_page("half_played_dates", round=3, weekday=4),
        positions_entered(77),
        at="muster",
        after=positions_entered(4),
    ),
]
