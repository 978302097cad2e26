"""Every route, tried by everyone. A new route needs a row in `site_routes` or `league_routes`."""

import copy
from collections import Counter
from contextlib import contextmanager

import pytest
from allauth.socialaccount.models import SocialAccount
from django.apps import apps
from django.db import connection, transaction
from django.urls import get_resolver, resolve, reverse

from estandarte.web.models import Allowance, ApiToken
from tests.access import (
    calendar_routes,
    challenge_routes,
    late_routes,
    league_routes,
    own_words_routes,
    people_routes,
    picture_routes,
    player_api_routes,
    purchase_routes,
    season_routes,
    site_routes,
    team_routes,
)
from tests.access.rows import ANYONE, MEMBERS, READERS
from tests.access.world import DIRECTOR, OWNER, RIVAL, ROLES, STRANGER, VISITOR, World

ROWS = [*site_routes.ROWS, *league_routes.ROWS, *picture_routes.ROWS, *team_routes.ROWS, *challenge_routes.ROWS]
ROWS += calendar_routes.ROWS
ROWS += people_routes.ROWS
ROWS += player_api_routes.ROWS
ROWS += purchase_routes.ROWS
ROWS += own_words_routes.ROWS
ROWS += late_routes.ROWS
ROWS += season_routes.ROWS
ALSO_MEMBERS_ONLY = [*league_routes.ROWS, *team_routes.ROWS, *challenge_routes.ROWS, *people_routes.ROWS]
ALSO_MEMBERS_ONLY += player_api_routes.ROWS
ADMITTED = {"reader": ANYONE, "member": MEMBERS, "player": {RIVAL, OWNER}, "director": {DIRECTOR}}


def routes(patterns=None, namespace="", address="", parameters=()):
    """Each route's name, address, parameters and view."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        here, taken = address + str(pattern.pattern), (*parameters, *pattern.pattern.regex.groupindex)
        if hasattr(pattern, "url_patterns"):
            inner = f"{namespace}{pattern.namespace}:" if pattern.namespace else namespace
            yield from routes(pattern.url_patterns, inner, here, taken)
        else:
            yield f"{namespace}{pattern.name}", here, taken, pattern.callback


OF_A_LEAGUE = {name for name, _address, parameters, _view in routes() if "slug" in parameters}


def test_every_route_has_a_row():
    in_the_site = Counter((name, len(parameters) - ("slug" in parameters)) for name, _, parameters, _ in routes())
    assert max(in_the_site.values()) == 1, "two routes cannot be told apart"
    assert set(in_the_site) == {(row.route, len(row.arguments)) for row in ROWS}


def test_every_page_of_a_league_is_behind_its_gate():
    pages = [(name, view) for name, address, _, view in routes() if address.startswith("leagues/<slug:slug>/")]
    assert len(pages) > 50
    assert [name for name, view in pages if not hasattr(view, "access")] == []


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def stored():
    """All that the site keeps, less sessions, the cache and the counts of the rate limits."""
    models = [
        it for it in apps.get_app_config("estandarte").get_models(include_auto_created=True) if it is not Allowance
    ]
    with connection.cursor() as cursor:
        return [
            cursor.execute(f"SELECT * FROM {it._meta.db_table} ORDER BY 1").fetchall()
            for it in [*models, SocialAccount]
        ]


def attempt(world, role, method, address, data, before):
    """The answer, and whether anything changed. The world and the browser are left as they were."""
    client, writes = world.clients[role], []

    def note_writes(execute, sql, *rest):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            writes.append(sql)
        return execute(sql, *rest)

    options, cookies = {}, copy.deepcopy(client.cookies)
    if address.startswith("/api/"):
        options["headers"] = {"authorization": f"Bearer {world.tokens[role]}"} if role in world.tokens else {}
        options |= {"content_type": "application/json"} if method != "GET" else {}
        options |= {"query_params": data} if method == "DELETE" else {}
    with undone():
        with connection.execute_wrapper(note_writes):
            response = getattr(client, method.lower())(address, copy.deepcopy(data), **options)  # files unread
        changed = bool(writes) and stored() != before
    client.cookies = cookies
    return response, changed


def gate(address, role, method, public):
    """The status that a league's gate must give this role, if it is not let through."""
    is_hidden = not public and role not in MEMBERS
    if address.startswith("/api/"):
        for_members = any(part in address for part in ("/comments", "/contacts", "/photos/"))
        is_own = address.endswith(("/orders", "/options", "/plan", "/planning", "/realm", "/seat"))
        needs_a_seat = method != "GET" or for_members or is_own
        if needs_a_seat and role == VISITOR:
            return 401
        admitted = ADMITTED["director" if "/correction" in address or address.endswith("/ruling") else "player"]
        admitted = MEMBERS if for_members else admitted
        return 404 if is_hidden else 403 if needs_a_seat and role not in admitted else None
    if is_hidden or role not in ADMITTED[resolve(address).func.access]:
        return 302 if role == VISITOR else 404 if is_hidden else 403
    return None


def fault(row, role, allowed, expected_at_the_gate, response, changed):
    status = response.status_code
    if allowed and row.status:
        return status != row.status and f"got {status}"
    if allowed and row.method == "GET":
        return status != 200 and f"was refused with {status}"
    if allowed:
        return (status not in (200, 302) or not changed) and f"got {status}, and changed nothing"
    if changed:
        return "changed something"
    goes_elsewhere = status == 302 and not response.url.startswith(reverse("account_login"))
    if expected_at_the_gate:
        return (status != expected_at_the_gate or goes_elsewhere) and f"got {status}, not {expected_at_the_gate}"
    if status == 302 and not goes_elsewhere:
        return False  # being sent to sign in is a refusal, even where a success is a redirect too
    # Past the gate, a form that the rules refuse leads back to its page with the reason.
    refusals = (302, 401, 403, 404, 409, 410, *(() if row.method == "GET" or row.status else (200,)))
    return (status not in refusals or status == row.status) and f"was let in with {status}"


def prepared(world, row):
    row.after(world)
    ApiToken.objects.update(used_on=world.clock.now.date())  # or using one would count as a change
    arguments = [argument(world) if callable(argument) else argument for argument in row.arguments]
    return arguments, row.data(world) if callable(row.data) else row.data


def faults_of(world, row, public):
    arguments, data = prepared(world, row)
    of_a_league, before = row.route in OF_A_LEAGUE, stored()
    address = reverse(row.route, args=[world.league.slug, *arguments] if of_a_league else arguments)
    allowed = (ANYONE if public else MEMBERS) if row.who == READERS else row.who
    for role in ROLES:
        if not public and role in allowed and row.who != READERS:
            continue  # what a member may do is the same in a public league, and doing it is the slow part
        response, changed = attempt(world, role, row.method, address, data, before)
        at_the_gate = gate(address, role, row.method, public) if of_a_league else None
        if found := fault(row, role, role in allowed, at_the_gate, response, changed):
            yield f"{row}: the {role} {found}"
        if of_a_league and not public and role not in MEMBERS and world.is_named_in(response):
            yield f"{row}: the {role} learnt the league's name"
    if of_a_league and any(name.endswith("_id") for name in resolve(address).kwargs):
        # A stranger directs a league too, and can put our ids into its addresses.
        theirs = reverse(row.route, args=[world.other_league.slug, *arguments])
        response, changed = attempt(world, STRANGER, row.method, theirs, data, before)
        if changed or response.status_code not in (302, 403, 404):
            yield f"{row}: it was reached through another league"


@pytest.mark.parametrize("public", [True, False], ids=["public", "members-only"])
@pytest.mark.parametrize("moment", sorted({row.at for row in ROWS}))
def test_each_route_serves_those_it_is_for_and_changes_nothing_for_the_rest(moment, public, cast, clock, client_for):
    world, faults = World(cast, clock, client_for, moment, public), []
    began = clock.now
    for row in ROWS:
        if row.at == moment and (public or row in ALSO_MEMBERS_ONLY):
            clock.set(began)
            with undone():
                faults += faults_of(world, row, public)
    assert not faults, "\n".join(faults)
