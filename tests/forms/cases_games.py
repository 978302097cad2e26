"""Malifaux and Generals. Each row's `after` sets up `world.played`, the encounter or the table that it is about."""

from dataclasses import replace

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from estandarte.formats.timing import crew_as_yaml
from estandarte.generals import commands as moves
from estandarte.generals.game import legal_actions
from estandarte.narration.timing.samples import sample_crews
from estandarte.timing.encounter import Entrant, commands
from estandarte.web.generals import games
from estandarte.web.models import GeneralsSeat
from estandarte.web.timing import actions
from estandarte.web.timing.encounters import Offer, journal, seats_for
from tests.access.world import OWNER, RIVAL, VISITOR
from tests.forms.case import Case, Unversioned, site_page
from tests.forms.page_form import PageForm
from tests.generals.stored import play_action, stored_game
from tests.timing.stored import guest, play_command, stored_encounter

ADDS = Unversioned("it only adds")


def encounter(decisions=0, *then, one_phone=False, asked_by=None):
    def set_up(world):
        world.played = stored_encounter(0, one_phone=one_phone)
        for _ in range(decisions):
            play_command(world.played.game, commands.Decide(journal.state(world.played.game).question.seat, ()))
        for command in then:
            play_command(world.played.game, command)
        if asked_by:
            actions.undo(seats_for(getattr(world.played, asked_by)))

    return set_up


def invitation(world):
    world.played = actions.invite(guest(), Offer(Entrant("Ana", sample_crews()["mire"]), "site", "article")).encounter


def host_key(world):
    return world.played.host_key


def guest_wounds_a_model(world):
    model = next(iter(journal.state(world.played.game).figures))
    play_command(world.played.game, commands.SetWounds(1, model, 3))


def at_table(route, page="table", **more):
    shown = site_page(f"timing:{page}", host_key)
    return Case(f"timing:{route}", OWNER, shown, guest_wounds_a_model, **{"after": encounter()} | more)


def change(do, fill=None, **more):
    return at_table("changes", "changes", having=f"do={do}", nth=0, fill={"do": do, **(fill or {})}, **more)


def crew_page(*at):
    def page(world, client):
        world.browser = client  # for a second tab
        if not client.get(reverse("timing:crews")).context["crews"]:
            PageForm(client.get(reverse("timing:crews")), "copy").send(copy="mire")
        return client.get(reverse("timing:crew", args=[1, *at]))

    return page


def crew_file(world):
    return {"load": 1, "file": SimpleUploadedFile("crew.yaml", crew_as_yaml(sample_crews()["mire"]).encode())}


def first_card(world):
    return {"card": journal.state_after(world.played.game, 1).players[0].hand[0]}


def delete_first_model(world):
    PageForm(crew_page("models/0")(world, world.browser), "delete").send()


MALIFAUX = [
    Case("timing:new", RIVAL, site_page("timing:new"), ADDS, {"name": "Anabel"}, typed="Anabel"),
    Case(
        "timing:join",
        RIVAL,
        site_page("timing:join", lambda world: world.played.invitation),
        Unversioned("an invitation works once"),
        {"name": "Blasco", "crew": "lamplighters"},
        typed="Blasco",
        after=invitation,
    ),
    at_table("table", fill={"choice": "yes"}),
    at_table("undo", after=encounter(1)),
    at_table("undo", after=encounter(1, one_phone=True)),
    at_table("undo", having="decline", after=encounter(2, asked_by="guest_key")),
    at_table("undo", having="decline", fill={"decline": 1}, after=encounter(1, asked_by="host_key")),
    Case(
        "timing:export",
        OWNER,
        site_page("timing:table", host_key),
        Unversioned("it gives the encounter as it ended"),
        after=encounter(0, commands.Concede(1)),
    ),
    change("wounds", {"wounds": 7}, now="<dd>3</dd>"),
    change("condition", {"condition": "Ardiendo"}, typed="Ardiendo"),
    change("counters", {"points": 2}),
    change("draw"),
    replace(change("discard"), fill=first_card),
    change("concede"),
    Case("timing:crews", RIVAL, site_page("timing:crews"), ADDS, {"copy": "mire"}, having="copy"),
    Case("timing:crews", RIVAL, site_page("timing:crews"), ADDS, crew_file, having="file"),
    Case(
        "timing:crew", OWNER, crew_page("models/1"), {"name": "Otro"}, {"name": "Mío"}, "name", typed="Mío", now="Otro"
    ),
    # A guest's crew ends with its session, so these have nothing to send again after signing in.
    Case("timing:crew", VISITOR, crew_page(), {"name": "Otra"}, {"name": "Mía"}, "name", typed="Mía", now="Otra"),
    Case(
        "timing:crew",
        VISITOR,
        crew_page("models/0/actions/new-one"),
        delete_first_model,
        {"name": "Lengua"},
        "name",
        typed="Lengua",
    ),
    Case("timing:crew", VISITOR, crew_page("models/0"), delete_first_model, having="delete"),
    Case("timing:crew", VISITOR, crew_page(), delete_first_model, having="delete"),
]

UNTIL_A_BATTLE = [
    lambda seat: moves.March(seat, 1, "La Venta"),
    lambda seat: moves.March(seat, 2, "La Granja"),
    lambda seat: moves.ChooseSide(seat, False),
    lambda seat: moves.March(seat, 1, "El Mojón"),
    lambda seat: moves.March(seat, 2, "El Cortijo"),
    lambda seat: moves.Reinforce(seat, "La Granja", 2),
    moves.EndTurn,
    lambda seat: moves.Reinforce(seat, "Peñazul", 2),
    lambda seat: moves.March(seat, 1, "El Soto"),
    moves.EndTurn,
    lambda seat: moves.Reinforce(seat, "Torrebermeja", 2),
    lambda seat: moves.March(seat, 1, "El Soto"),
]
FIRST_ORDERS = 6  # of those moves


def seat_to_play(table):
    state = games.journal.state(table.game)
    return state.seat_of(state.side)


def shared_device(steps):
    def set_up(world):
        world.played = stored_game(*(GeneralsSeat(user=world.cast.marta) for _seat in range(2)))
        for move in UNTIL_A_BATTLE[:steps]:
            play_action(world.played, move(seat_to_play(world.played)))

    return set_up


def challenge(world):
    world.played = stored_game(GeneralsSeat(user=world.cast.marta))


def computer_to_play(world):
    shared_device(0)(world)
    world.played.seats.filter(number=seat_to_play(world.played)).update(user=None, bot="random")


def table_page(**tapped):
    return site_page("generals:table", lambda world: world.played.address, **tapped)


def lost_to_a_friend(world):
    world.played = stored_game(GeneralsSeat(user=world.cast.marta), GeneralsSeat(user=world.cast.pau))
    play_action(world.played, moves.Resign(0))


def play_on(world):
    legal = legal_actions(games.journal.state(world.played.game))
    play_action(world.played, next(action for action in legal if not isinstance(action, moves.Resign)))


def move(kind, steps=FIRST_ORDERS, fill=None, **tapped):
    after = shared_device(steps)
    return Case("generals:table", OWNER, table_page(**tapped), play_on, fill or {}, f"type={kind}", 0, after=after)


GENERALS = [
    Case("generals:lobby", OWNER, site_page("generals:lobby"), ADDS, {"other_name": "Blasco"}, typed="Blasco"),
    Case(
        "generals:sit",
        VISITOR,
        table_page(),
        Unversioned("a seat is taken once"),
        {"name": "Blasco"},
        typed="Blasco",
        after=challenge,
    ),
    Case("generals:computer", OWNER, table_page(), Unversioned("it plays only its own turn"), after=computer_to_play),
    Case(
        "generals:tips",
        OWNER,
        table_page(),
        Unversioned("each button says what it sets"),
        {"tips": "off"},
        after=shared_device(0),
    ),
    Case("generals:cancel", OWNER, table_page(), Unversioned("it is refused once accepted"), after=challenge),
    Case("generals:take_back", OWNER, table_page(), play_on, after=shared_device(FIRST_ORDERS)),
    Case(
        "generals:rematch",
        OWNER,
        table_page(),
        Unversioned("each button says what it wants"),
        {"wanted": "yes"},
        after=lost_to_a_friend,
    ),
    move("march", 0, place="La Venta"),
    move("choose_side", 2, {"swap": "true"}),
    move("reinforce", 5, place="La Granja"),
    move("buy_car", 5, place="La Granja"),
    move("transfer", general=2),
    move("instruct", fill={"flee_at": 1}, general=2),
    move("disband", general=2),
    move("end_turn"),
    move("fight_on", len(UNTIL_A_BATTLE)),
    move("flee", len(UNTIL_A_BATTLE), place="La Granja"),
    move("resign"),
]

CASES = MALIFAUX + GENERALS
