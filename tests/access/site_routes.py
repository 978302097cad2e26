"""Who may use each route that is not a league's. A link with a secret in it is for anyone who has it."""

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_encode

from estandarte.generals.commands import March, Resign
from estandarte.generals.game import to_act
from estandarte.narration.timing.samples import sample_crews
from estandarte.timing.encounter import Entrant, commands
from estandarte.web.accounts import actions as accounts
from estandarte.web.accounts import first_link
from estandarte.web.archives import uploads
from estandarte.web.generals import games, seats
from estandarte.web.models import GeneralsSeat, TrackedGame, User
from estandarte.web.timing.actions import invite
from estandarte.web.timing.encounters import Offer
from tests.access.rows import ADMINISTRATORS, ANYONE, NOBODY, OWNERS, PLAYERS, SIGNED_IN, VISITORS, get, post
from tests.conftest import PASSWORD
from tests.data.season import exported
from tests.generals.stored import play_action
from tests.timing.stored import guest

NEW_PASSWORD = "otra-torre-distinta"
WRONG = "0" * 16
NEXT_TURN = '{"turn": [1, 1, 2]}'


def token_in(path):
    return path.split("/")[-2]


def push_subscription(_world):
    """No job runs here, so nothing is sent to it."""
    point = (
        ec.generate_private_key(ec.SECP256R1()).public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    )
    keys = {"public_key": urlsafe_base64_encode(point), "auth_secret": urlsafe_base64_encode(bytes(16))}
    return keys | {"endpoint": "https://fcm.googleapis.com/fcm/send/none", "topics": ["resolution"]}


def reset_link(world):
    return token_in(accounts.issue_reset_link(world.cast.lucia, world.cast.admin))


def first_token(world):
    User.objects.update(is_administrator=False)
    return token_in(first_link.issue())


def marta(world):
    return world.cast.marta.pk


def martas_upload(world):
    uploads.keep(world.cast.marta, exported(world.league), "kept")
    return {"upload": "kept"}


def key(world):
    return world.encounter().host_key


def key_when_over(world):
    return world.encounter(commands.Concede(0)).host_key


def invitation(world):
    return invite(guest(), Offer(Entrant("Ana", sample_crews()["mire"]), "site", "article")).encounter.invitation


def tracked_game(world):
    return TrackedGame.objects.create(key="b" * 32).key


def open_table(world):
    return world.table().address


def table(world):
    return world.table(GeneralsSeat(name="Blas", key_digest=seats.digest("blas"))).address


def finished_table(world):
    play_action(finished := world.table(GeneralsSeat(name="Blas")), Resign(0))
    return finished.address


def won_against_the_computer(world):
    play_action(finished := world.table(GeneralsSeat(bot="random")), Resign(1))
    return finished.address


def table_after_a_move(world):
    while to_act(games.journal.state((table := world.table(GeneralsSeat(name="Blas"))).game)) != 0:
        pass
    play_action(table, March(0, 1, "La Venta"))
    return table.address


def computers_turn(world):
    while to_act(games.journal.state((table := world.table(GeneralsSeat(bot="random"))).game)) != 1:
        pass
    return table.address


ROWS = [
    get("unsent_form", NOBODY, "unknown"),
    get("home", ANYONE),
    get("health", ANYONE),
    get("work_health", ANYONE),
    *(get(route, ANYONE) for route in ("manifest", "service_worker", "no_signal")),
    get("app_icon", ANYONE, 192),
    get("guide", ANYONE),
    get("directors_guide", ANYONE),
    get("games_guide", ANYONE),
    get("privacy", ANYONE),
    get("league:embed", ANYONE),  # of a public league: no other has one
    post("language", SIGNED_IN, data={"language": "en"}),
    get("import", SIGNED_IN),
    post("import", OWNERS, data=martas_upload),
    # Accounts
    get("account", SIGNED_IN),
    post("account", SIGNED_IN, data={"name": "Otro nombre"}),
    get("account_login", VISITORS),
    post("account_login", VISITORS, data={"login": "Lucía", "password": PASSWORD}),
    get("account_signup", VISITORS),
    post("account_signup", VISITORS, data={"username": "Nerea", "password1": NEW_PASSWORD}),
    get("account_logout", SIGNED_IN),
    get("account_change_password", SIGNED_IN),
    post("account_change_password", SIGNED_IN, data={"oldpassword": PASSWORD, "password1": NEW_PASSWORD}),
    post("account_set_password", NOBODY, data={"password1": NEW_PASSWORD}),  # they all have one
    post("first_administrator", NOBODY, WRONG),
    post("use_reset_link", ANYONE, reset_link, data={"password": NEW_PASSWORD}),
    post("use_reset_link", NOBODY, WRONG, data={"password": NEW_PASSWORD}),
    get("people", ADMINISTRATORS),
    post("send_test_mail", ADMINISTRATORS, status=302),
    get("issue_reset_link", ADMINISTRATORS, marta),
    post("issue_reset_link", ADMINISTRATORS, marta),
    post("appoint_administrator", ADMINISTRATORS, data={"name": "Pau"}),
    get("delete_account", SIGNED_IN),
    post("delete_account", PLAYERS, data={"password": PASSWORD}),  # the others have something to pass on first
    post("delete_photos", OWNERS, after=lambda world: world.photo()),
    get("api_tokens", SIGNED_IN),
    post("api_tokens", SIGNED_IN, data={"name": "another"}),
    post("revoke_api_token", OWNERS, lambda world: world.cast.marta.api_tokens.get().pk),
    post("first_administrator", SIGNED_IN, first_token),
    get("push_key", SIGNED_IN),
    post("choose_push", SIGNED_IN, data=push_subscription),
    post("choose_reminders", SIGNED_IN, data={"by_discord": "on", "discord_id": "1" * 18}),
    # Signing in with Discord is off unless the operator sets it up, as the tests of notices do.
    *(post(route, NOBODY) for route in ("discord_login", "discord_callback", "socialaccount_signup", "discord_unlink")),
    # The API
    get("api:openapi-json", ANYONE),
    get("api:leagues", ANYONE),
    *(get(route, NOBODY) for route in ("api_root", "api:api-root", "api_nowhere")),
    # Malifaux
    *(get(f"timing:{page}", ANYONE) for page in ("home", "referee", "odds", "crews", "new")),
    get("timing:edition", ANYONE, status=302),
    get("timing:crew", NOBODY, 1),  # each visitor has their own crews
    get("timing:crew", NOBODY, 1, "models/0"),
    get("timing:crew_file", NOBODY, 1),
    *(get(f"timing:{page}", ANYONE) for page in ("tracker", "tracked_games")),
    post("timing:tracked_games", ANYONE, data={"key": "a" * 32, "cells": NEXT_TURN}),
    get("timing:tracked_game", ANYONE, tracked_game),
    post("timing:tracked_game", ANYONE, tracked_game, data={"cells": NEXT_TURN}),
    post("timing:tracked_game", NOBODY, WRONG * 2, data={"cells": NEXT_TURN}),
    get("timing:join", ANYONE, invitation),
    post("timing:join", ANYONE, invitation, data={"name": "Blas", "crew": "mire"}),
    *(get(f"timing:{page}", ANYONE, key) for page in ("table", "log", "changes")),
    *(get(f"timing:{page}", NOBODY, WRONG) for page in ("table", "log", "changes", "join")),
    *(post(f"timing:{page}", NOBODY, WRONG) for page in ("table", "changes", "undo", "export")),
    post("timing:undo", ANYONE, key_when_over),
    post("timing:export", ANYONE, key_when_over),
    post("timing:export", NOBODY, key),
    # Generals
    get("generals:lobby", ANYONE),
    get("generals:rules", ANYONE),
    *(get(f"generals:{page}", ANYONE, table) for page in ("table", "rules", "replay")),
    post("generals:table", OWNERS, table, data={"type": "resign", "version": 1}),
    post("generals:sit", ANYONE - OWNERS, open_table),
    post("generals:sit", NOBODY, table),
    post("generals:cancel", OWNERS, open_table),
    post("generals:take_back", OWNERS, table_after_a_move),
    post("generals:rematch", OWNERS, won_against_the_computer),
    post("generals:computer", OWNERS, computers_turn),
    post("generals:tips", ANYONE, table, status=302),
    get("generals:resume", ANYONE, table, "blas", status=302),
    get("generals:resume", NOBODY, table, WRONG, status=302),
    get("generals:export", ANYONE, finished_table),
    get("generals:export", NOBODY, table),
]
