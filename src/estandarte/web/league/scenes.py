"""A state of the league as a scene for the map."""

from collections.abc import Iterable, Mapping

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from msgspec.structs import replace

from estandarte.campaign.challenges.plans import Plan
from estandarte.campaign.orders import Order, OrderKind
from estandarte.campaign.resolution import OrderResolved, Outcome
from estandarte.campaign.ruleset import ConstructionKind
from estandarte.campaign.state import State, general_of
from estandarte.cartography import scene
from estandarte.cartography.drawing import draw
from estandarte.cartography.heraldry import shield_for
from estandarte.cartography.looks import icon_of, sign_key
from estandarte.cartography.teams import TINTS
from estandarte.web.league.pictures import backdrop_of
from estandarte.web.league.signs import looks_of
from estandarte.web.league.store import layout_of
from estandarte.web.league.surveys import once_for_a_state, survey_of
from estandarte.web.league.viewer import LeagueViewer

_ARROWS: dict[OrderKind, scene.ArrowKind] = {
    OrderKind.MOVE: "move",
    OrderKind.CHARGE: "charge",
    OrderKind.SUPPORT: "support",
}


def scene_of(viewer: LeagueViewer, state: State | None = None) -> scene.Scene:
    """What anyone may see. Before the start it shows where the homes will be."""
    state = state or viewer.state
    seats = [viewer.seat_of[general] for general in state.seats]
    teams = {key: scene.Team(key, team.name, TINTS[team.colour]) for key, team in viewer.teams.items()}
    unclaimed = [] if state.seats else viewer.league.homes
    position = _position(state)
    return replace(
        position,
        realms=tuple(
            scene.Realm(seat.general, seat.name, shield_for(seat.shield), teams.get(state.generals[seat.general].team))
            for seat in seats
        ),
        marks=(*position.marks, *(scene.Mark(home, "home", str(number)) for number, home in enumerate(unclaimed, 1))),
        emphasis=viewer.me if viewer.me in state.generals else None,
        title=_("Map of %(league)s") % {"league": viewer.league.name},
        layout=layout_of(viewer.league),
        looks=looks_of(state.rules),
        backdrop=backdrop_of(viewer.league, viewer.league.picture, layout_of(viewer.league)),
        landmarks=scene.landmarks_of(state.places, viewer.place_names_at(state)),
    )


@once_for_a_state
def _position(state: State) -> scene.Scene:
    survey, homes = survey_of(state), {general.home for general in state.generals.values()}
    rules = state.rules
    fought = [square for battle in state.battles_in_order() if (square := battle.place)]
    asked = {each.stake for each in state.challenges.values() if each.is_pending and each.stake}.difference(fought)
    return scene.Scene(
        state.board,
        owners=state.owners,
        banners=tuple(
            scene.Banner(
                banner.square,
                banner.general,
                sign_key(banner.kind),
                None if state.is_main(banner) else banner.number,
                banner.at_risk,
                icon_of(banner.kind, rules),
            )
            for banner in state.banners.values()
        ),
        constructions=(
            *(
                scene.Construction(
                    square,
                    sign_key(built.kind),
                    is_home=square in homes and built.kind is ConstructionKind.CITY,
                    icon=icon_of(built.kind, rules),
                )
                for square, built in state.constructions.items()
            ),
            *(
                scene.Construction(
                    square,
                    sign_key(site.kind),
                    site.progress,
                    rules.constructions[site.kind].rounds,
                    icon=icon_of(site.kind, rules),
                )
                for square, site in state.sites.items()
            ),
        ),
        zones=tuple(
            scene.Zone(state.owners[square], (square, *survey.zone_of(square)))
            for square in sorted(survey.fortresses)
            if not rules.has_challenges
        ),
        arrows=tuple(
            scene.Arrow(side.general, (side.square, *side.route), "charge")
            for battle in state.battles_in_order()
            for side in battle.sides
            if side.route and side.square
        ),
        battles=tuple(fought),
        marks=tuple(scene.Mark(square, "stake") for square in sorted(asked)),
    )


def with_orders(public: scene.Scene, state: State, orders: Mapping[str, Order]) -> scene.Scene:
    """Only for a viewer who may read them."""
    arrows, works = [], []
    for banner, order in sorted(orders.items()):
        square = state.banners[banner].square
        if order.route:
            arrows.append(scene.Arrow(general_of(banner), (square, *order.route), _ARROWS[order.kind]))
        elif order.kind is not OrderKind.HOLD:
            works.append(scene.Work(square, "build" if order.builds else "raze"))
    return replace(public, arrows=(*public.arrows, *arrows), works=tuple(works))


def with_plan(public: scene.Scene, plan: Plan) -> scene.Scene:
    """For its author's eyes only."""
    claims = (scene.Mark(square, "claim", str(position)) for position, square in enumerate(plan.claims, 1))
    works = [scene.Work(plan.site.square, "build")] if plan.site else []
    return replace(public, marks=(*public.marks, *claims), works=(*public.works, *works))


def with_outcomes(resolved: scene.Scene, outcomes: Iterable[OrderResolved]) -> scene.Scene:
    arrows = [
        scene.Arrow(
            event.general,
            (event.start, *event.order.route),
            _ARROWS[event.order.kind],
            None if event.outcome is Outcome.DONE else len(event.entered),
        )
        for event in outcomes
        if event.start and event.order and event.order.route and event.outcome is not Outcome.REFUSED
    ]
    return replace(resolved, arrows=tuple(arrows))


def svg(shown: scene.Scene) -> SafeString:
    return mark_safe(draw(shown))  # the drawing escapes every name
