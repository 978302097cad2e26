"""What anyone who can read a league's pages can read."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

from django.db.models import Q
from django.http import HttpRequest
from ninja import Router

from estandarte.campaign import renown
from estandarte.campaign.amendments import cells_of
from estandarte.campaign.calendar import next_step
from estandarte.campaign.resolution import OrderResolved, OrdersRevealed
from estandarte.campaign.ruleset import KIND_TABLES, Feature
from estandarte.campaign.state import Battle, Report, State
from estandarte.campaign.treasury import Booked
from estandarte.narration.campaign.events import describe_event, generals_concerned
from estandarte.narration.campaign.kind_names import name_of
from estandarte.narration.campaign.ledger import ledgers_by_general
from estandarte.web.api import schemas
from estandarte.web.api.access import GeneralId, Number, Slug, Token, caller, no_token, not_found, responses, viewer_for
from estandarte.web.league.history import RoundHistory, of_kind, whole_season
from estandarte.web.models import League, Seat

View = TypeVar("View", bound=Callable[..., Any])

router = Router(auth=[Token(), no_token], tags=["Reading"])


def _get(path: str, response: Any) -> Callable[[View], View]:
    return router.get(path, response=responses(response), openapi_extra={"security": [{}]})  # the token is optional


@_get("/leagues", list[schemas.LeagueSummary])
def leagues(request: HttpRequest) -> list[schemas.LeagueSummary]:
    """The public leagues, and your own."""
    user = caller(request)
    readable = Q(public=True) | (Q(directors=user) | Q(seats__user=user) if user else Q())
    yours = dict(Seat.objects.filter(user=user).values_list("league", "general")) if user else {}
    return [
        schemas.LeagueSummary(slug=found.slug, name=found.name, public=found.public, you=yours.get(found.pk) or None)
        for found in League.objects.filter(readable).distinct().order_by("slug").only("slug", "name", "public")
    ]


@_get("/leagues/{slug}", schemas.League)
def league(request: HttpRequest, slug: Slug) -> schemas.League:
    """The round, the phase and the deadline."""
    viewer = viewer_for(request, slug, started=False)
    return schemas.League(
        slug=slug,
        name=viewer.league.name,
        public=viewer.league.public,
        you=viewer.me or None,
        description=viewer.league.description,
        time_zone=viewer.state.time_zone,
        round=viewer.state.round,
        rounds=viewer.state.rules.rounds,
        phase=viewer.state.phase,
        deadline=viewer.deadline,
        mode=viewer.state.rules.mode,
        next_step=next_step(viewer.state),
        closes_at=viewer.close_due,
        features=[
            each for each in Feature if viewer.state.rules.has(each) and each not in (Feature.LISTS, Feature.TALLIES)
        ],
        switches=schemas.Switches.model_validate(viewer.state.rules, from_attributes=True),
        champion=viewer.state.champion,
    )


@_get("/leagues/{slug}/map", schemas.Map)
def terrain(request: HttpRequest, slug: Slug) -> schemas.Map:
    """The squares and their terrain."""
    board = viewer_for(request, slug, started=False).state.board
    return schemas.Map(width=board.width, height=board.height, rows=list(board.rows))


@_get("/leagues/{slug}/board", schemas.Board)
def places(request: HttpRequest, slug: Slug) -> schemas.Board:
    """The map as a graph, whatever its shape: each place, with its neighbours, name and figures."""
    viewer = viewer_for(request, slug, started=False)
    board = viewer.state.board

    def place(square: int) -> schemas.Place:
        details = viewer.state.place(square)
        return schemas.Place(
            square=square,
            terrain=board.terrain[square],
            neighbours=list(board.neighbours[square]),
            name=viewer.voice.place_name(square),
            note=details.note,
            renown=details.renown,
            income=details.income,
        )

    return schemas.Board(shape=board.shape, places=list(map(place, board.squares)))


@_get("/leagues/{slug}/kinds", schemas.Kinds)
def kinds(request: HttpRequest, slug: Slug) -> schemas.Kinds:
    """The terrains, constructions and banners of today's rules, with the club's own."""
    rules = viewer_for(request, slug, started=False).state.rules
    tables = {
        table: [
            cells_of(rules, table, kind) | {"id": kind, "name": name_of(kind, rules).text}
            for kind in getattr(rules, table)
        ]
        for table in KIND_TABLES
    }
    return schemas.Kinds.model_validate(tables)


@_get("/leagues/{slug}/position", schemas.Position)
def position(request: HttpRequest, slug: Slug) -> schemas.Position:
    """Who holds what now."""
    viewer = viewer_for(request, slug)
    state, land = viewer.state, defaultdict(list)
    for square, owner in sorted(state.owners.items()):
        land[owner].append(square)
    generals = [
        schemas.General(
            id=general.id,
            name=viewer.seat_of[general.id].name,
            faction=viewer.seat_of[general.id].faction,
            home=general.home,
            active=general.active,
            resources=general.resources,
            allies=sorted(general.allies),
            squares=land[general.id],
        )
        for general in map(state.general, state.seats)
    ]
    banners = [
        schemas.Banner(id=banner.id, general=general, kind=banner.kind, square=banner.square)
        for general in state.seats
        for banner in state.banners_of(general)
    ]
    return schemas.Position(
        round=state.round,
        phase=state.phase,
        initiative=list(state.initiative),
        generals=generals,
        banners=banners,
        constructions=_constructions(state),
    )


def _constructions(state: State) -> list[schemas.Construction]:
    works = {square: (built.kind, 0) for square, built in state.constructions.items()}
    for square, site in state.sites.items():
        works[square] = site.kind, max(1, state.rules.constructions[site.kind].rounds - site.progress)
    return [
        schemas.Construction(square=square, kind=kind, general=state.owners[square], rounds_left=left)
        for square, (kind, left) in sorted(works.items())
    ]


@_get("/leagues/{slug}/standings", list[schemas.Standing])
def standings(request: HttpRequest, slug: Slug) -> list[schemas.Standing]:
    """The table, with each general's Renown broken down."""
    viewer = viewer_for(request, slug)
    return [
        schemas.Standing(
            rank=place.rank,
            general=place.score.general,
            name=viewer.seat_of[place.score.general].name,
            renown=place.score.renown,
            sources={line.source: line.points for line in place.score.lines}
            | ({"narrative": place.score.narrative} if viewer.state.rules.has_narrative else {}),
        )
        for place in renown.standings(viewer.state)
    ]


@_get("/leagues/{slug}/rounds/{round}", schemas.Round)
def round_events(request: HttpRequest, slug: Slug, round: Number) -> schemas.Round:
    """A round's resolved orders and its events, less those that a correction replaced."""
    this_round = RoundHistory(viewer_for(request, slug), round)
    salts = next((event.salts for event in of_kind(this_round.resolution, OrdersRevealed)), {})
    orders = [
        schemas.ResolvedOrder(
            banner=event.banner,
            order=str(event.order) if event.order else None,
            outcome=event.outcome,
            entered=list(event.entered),
            salt=salts.get(event.banner),
        )
        for event in of_kind(this_round.resolution, OrderResolved)
    ]
    events = [
        schemas.Event(
            at=record.at,
            type=str(event.__struct_config__.tag),  # as stored in the journal, so it never changes
            rule=event.rule,
            generals=sorted(generals_concerned(event)),
            text=describe_event(event, this_round.voice),
        )
        for record in this_round.records
        for event in record.events
    ]
    return schemas.Round(
        number=round, resolved=bool(this_round.resolution), closed=bool(this_round.close), orders=orders, events=events
    )


@_get("/leagues/{slug}/rounds/{round}/battles", list[schemas.Battle])
def battles(request: HttpRequest, slug: Slug, round: Number) -> list[schemas.Battle]:
    """A round's battles, with their reports."""
    history = RoundHistory(viewer_for(request, slug), round)
    return [battle_schema(battle, round) for battle in (*history.battles, *history.postponed)]


def report_schema(filed: Report | None) -> schemas.Report | None:
    if filed is None:
        return None
    return schemas.Report(
        ending=filed.result.ending,
        winner=filed.result.winner,
        survivors=list(filed.result.survivors),
        author=filed.author,
        status=filed.status,
        revision=filed.revision,
        note=filed.note,
        amended=filed.amended,
    )


def battle_schema(battle: Battle, round_number: int) -> schemas.Battle:
    return schemas.Battle(
        round=round_number,
        number=battle.number,
        kind=battle.kind,
        square=battle.square,
        stake=battle.stake,
        scenario=battle.scenario,
        sides=[
            schemas.Side(general=side.general, points=side.points, banner=side.banner, lots=side.lots)
            for side in battle.sides
        ],
        report=report_schema(battle.report),
        meeting=battle.meeting,
        postponement_asked_by=None if battle.report else battle.postponement_asked_by,
        postponed=battle.waits or battle.postponed_from == round_number,
        postponed_from=battle.postponed_from if 0 < battle.postponed_from < round_number else None,
        volunteer=battle.volunteer,
    )


@_get("/leagues/{slug}/generals/{general}/ledger", list[schemas.LedgerLine])
def ledger(request: HttpRequest, slug: Slug, general: GeneralId) -> list[schemas.LedgerLine]:
    """Every change to a treasury, oldest first."""
    viewer = viewer_for(request, slug)
    if general not in viewer.state.generals or not viewer.state.rules.has_resources:
        raise not_found()
    return [
        schemas.LedgerLine(
            round=row.round,
            amount=row.booked.amount,
            balance=row.balance,
            cause=row.booked.cause,
            rule=row.booked.rule,
            text=row.purpose,
        )
        for row in ledgers_by_general(whole_season(viewer, Booked, general), viewer.state.rules)[general]
    ]
