"""Step 4 of the resolution: everyone marches at once, and whoever reaches a square first takes it."""

from collections.abc import Iterable, Sequence

from estandarte.campaign.citations import Rule
from estandarte.campaign.orders import Objection
from estandarte.campaign.routes import Navigator, Route
from estandarte.campaign.state import Banner, Battle
from estandarte.campaign.survey import Survey


def march(
    survey: Survey, columns: Sequence[tuple[Banner, Route]], battles: Iterable[Battle]
) -> tuple[dict[str, Route], dict[str, Objection]]:
    """The squares that each banner enters, and the halts as they happen. `columns` is in initiative order."""
    charged_through = {square: side.general for battle in battles for side in battle.sides for square in side.route}
    steps = []
    for rank, (banner, route) in enumerate(columns):
        navigator, spent = Navigator(survey, banner), 0
        for square in route:
            spent += navigator.cost(square)
            steps.append((spent, rank, square))

    entered: dict[str, Route] = {banner.id: () for banner, _ in columns}
    halts: dict[str, Objection] = {}
    reached: dict[int, tuple[str, int]] = {}
    for spent, rank, square in sorted(steps):
        banner = columns[rank][0]
        if banner.id in halts:
            continue
        if charger := charged_through.get(square):
            halts[banner.id] = Objection("charge_route", Rule.MARCHES, square, charger)
        elif first := reached.get(square):
            halts[banner.id] = Objection("beaten", Rule.MARCHES, square, first[0], needed=spent, available=first[1])
        else:
            reached[square] = banner.general, spent
            entered[banner.id] += (square,)
    return entered, halts


def fall_short(survey: Survey, banner: Banner, route: Route) -> Route:
    """The march of an attack that was turned away: no target, and no licence to cross a zone."""
    for index, square in enumerate(route[:-1]):
        if survey.closed_by(square, banner.general):
            return route[:index]
    return route[:-1]
