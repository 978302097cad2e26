"""A challenge league: making and answering games, and a general's own claims and new site."""

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router

from estandarte.campaign.challenges.options import (
    PlanOutcome,
    PlanPreview,
    opponent_options,
    plan_outcome,
    stake_options,
)
from estandarte.campaign.challenges.plans import NewSite, Plan, PlanOpened
from estandarte.campaign.challenges.spoils import ClaimPointsEarned
from estandarte.campaign.citations import Rule
from estandarte.campaign.orders import Objection
from estandarte.campaign.ruleset import ConstructionKind
from estandarte.campaign.state import Ending, GameChallenge, Result
from estandarte.narration.campaign.objections import explain_objection
from estandarte.narration.campaign.voice import Voice
from estandarte.refusal import Refusal
from estandarte.web.api import challenge_schemas as schemas
from estandarte.web.api.access import Number, Slug, Token, no_token, not_found, responses, viewer_for
from estandarte.web.api.reading import report_schema
from estandarte.web.api.schemas import Error
from estandarte.web.challenges import actions, secret_plans
from estandarte.web.league.citations import rejection_of
from estandarte.web.league.history import RoundHistory, of_kind
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.rejections import ActionRejected

router = Router(auth=Token(), tags=["Challenges"])
ROUND = "/leagues/{slug}/rounds/{round}"


@router.get(
    "/leagues/{slug}/challenges",
    auth=[Token(), no_token],
    response=responses(list[schemas.Challenge]),
    openapi_extra={"security": [{}]},
)
def challenges(request: HttpRequest, slug: Slug) -> list[schemas.Challenge]:
    """This round's challenges and offers, with those that have ended."""
    state = _viewer(request, slug, Access.READER).state
    return [_challenge_schema(state.challenges[number], state.round) for number in sorted(state.challenges)]


@router.get("/leagues/{slug}/challenges/options", response=responses(list[schemas.Opponent], 403))
def opponents(request: HttpRequest, slug: Slug) -> list[schemas.Opponent]:
    """Whom you can challenge now, and for which places."""
    viewer = _viewer(request, slug)
    state = viewer.state

    def stakes(opponent: str) -> list[int]:
        return [square for square, objection in stake_options(state, viewer.me, opponent).items() if not objection]

    return [
        schemas.Opponent(
            general=other, stakes=[] if objection else stakes(other), refusal=_why(objection, viewer.voice)
        )
        for other, objection in ({} if state.season_over else opponent_options(state, viewer.me)).items()
    ]


@router.post(f"{ROUND}/challenges", response=responses(schemas.Challenge, 400, 403))
def make_challenge(request: HttpRequest, slug: Slug, round: Number, given: schemas.NewChallenge) -> schemas.Challenge:
    """Challenge a general, offer a game to anyone, or report one already played. Sent twice, it asks for two games."""
    actor, played = _round(request, slug, round).viewer.actor(), None
    if game := given.played:
        if given.opponent is None:
            raise ActionRejected(_("Say whom the game was against."))
        played = Result(Ending.WON if game.winner else Ending.DRAWN, game.winner, tuple(sorted(set(game.survivors))))
    return _challenge_schema(actions.challenge(actor, round, given.opponent, given.stake, played), round)


@router.post(f"{ROUND}/challenges/{{challenge}}/answer", response=responses(schemas.Challenge, 400, 403))
def answer_challenge(
    request: HttpRequest, slug: Slug, round: Number, challenge: Number, given: schemas.Answer
) -> schemas.Challenge:
    """Accept or decline a challenge, take an offer, dispute a game's result, or withdraw your own."""
    actor = _round(request, slug, round).viewer.actor()
    answered = actions.answer(actor, round, challenge, actions.Answer(given.answer), given.note.strip())
    return _challenge_schema(answered, round)


@router.get(f"{ROUND}/plan", response=responses(schemas.Plan, 403))
def own_plan(request: HttpRequest, slug: Slug, round: Number) -> schemas.Plan:
    """Your claims and new site, with what would fail of them or, after the close, what did."""
    return _plan_schema(_round(request, slug, round))


@router.put(f"{ROUND}/plan", response=responses(schemas.Plan, 400, 403))
def save_plan(request: HttpRequest, slug: Slug, round: Number, given: schemas.NewPlan) -> schemas.Plan:
    """Replace your claims and new site. What would fail today is kept, since results are still to come."""
    this_round = _round(request, slug, round)
    site = NewSite(ConstructionKind.of(given.site.kind), given.site.square) if given.site else None
    actions.save_plan(this_round.viewer.actor(), round, Plan(tuple(given.claims), site), given.version)
    return _plan_schema(this_round)


def _viewer(request: HttpRequest, slug: str, access: Access = Access.PLAYER) -> LeagueViewer:
    viewer = viewer_for(request, slug, access)
    if not viewer.state.rules.has_challenges:
        raise rejection_of(Refusal("no_challenges", Rule.ROUND), viewer.voice)
    return viewer


def _round(request: HttpRequest, slug: str, number: int) -> RoundHistory:
    """One that is yet to come is a 404. An action refuses an earlier one with a 409."""
    return RoundHistory(_viewer(request, slug), number)


def _why(objection: Objection | None, voice: Voice) -> Error | None:
    if objection is None:
        return None
    return Error(code=objection.code, rule=objection.rule, message=explain_objection(objection, voice))


def _challenge_schema(challenge: GameChallenge, round_number: int) -> schemas.Challenge:
    return schemas.Challenge(
        round=round_number,
        number=challenge.number,
        challenger=challenge.challenger,
        opponent=challenge.opponent,
        stake=challenge.stake,
        status=challenge.status,
        accepted=challenge.accepted,
        binding=challenge.binding,
        report=report_schema(challenge.report),
    )


def _plan_schema(this_round: RoundHistory) -> schemas.Plan:
    viewer, voice = this_round.viewer, this_round.voice
    own, salt, claimable = secret_plans.own_plan(viewer, this_round.number), None, []
    if this_round.close:
        events = secret_plans.closing_events(this_round)
        opened = next((event for event in events if isinstance(event, PlanOpened)), None)
        plan, salt = (opened.plan, opened.salt) if opened else (Plan(), None)
        outcome = plan_outcome(events, viewer.me) if opened else PlanOutcome([], None)
        points = sum(each.points for each in of_kind(this_round.close, ClaimPointsEarned) if each.general == viewer.me)
    elif this_round.number == viewer.state.round:
        plan, preview = own.plan, PlanPreview(viewer.state, viewer.me, own.plan)
        outcome, points = preview.outcome, preview.points
        claimable = [square for square, objection in preview.claim_options().items() if not objection]
    else:
        raise not_found()  # from before a league was moved here
    claims, site = zip(plan.claims, outcome.claims, strict=True), plan.site
    return schemas.Plan(
        claims=[schemas.Claim(square=square, failure=_why(objection, voice)) for square, objection in claims],
        site=schemas.Site(kind=site.kind, square=site.square, failure=_why(outcome.site, voice)) if site else None,
        points=points,
        claimable=claimable,
        sealed=own.sealed,
        version=own.version,
        receipt=own.receipt or None,
        salt=salt,
        saved_at=own.saved_at,
    )
