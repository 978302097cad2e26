"""All that is missing in this round, for the director's dashboard. Of orders it knows only who has given any."""

from estandarte.campaign.challenges.options import without_a_game
from estandarte.campaign.heroes.presence import may_have_fought
from estandarte.campaign.locks import locks_on_orders
from estandarte.campaign.pairing import open_pairings, pairable
from estandarte.campaign.state import IN_SEASON, Battle, Phase, ReportStatus, State
from estandarte.web.challenges.tasks import desk_checklist
from estandarte.web.league import todo
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Seat
from estandarte.web.models.accounts import name_key
from estandarte.web.orders import secret_orders


def checklist(viewer: LeagueViewer) -> dict[str, object]:
    state = viewer.state
    battles = {
        status: [battle for battle in state.battles_to_settle() if (battle.report and battle.report.status) is status]
        for status in (None, *ReportStatus)
    }
    return (
        _people(viewer)
        | desk_checklist(viewer)
        | {
            "disputed": battles[ReportStatus.DISPUTED],
            "unreported": battles[None],
            "postponed": [battle for battle in state.battles_in_order() if battle.waits],
            "due": len(state.battles_to_settle()),
            "unanswered": battles[ReportStatus.UNANSWERED],
            "settled": sum(bool(battle.report and battle.report.final) for battle in state.battles.values()),
            "without_a_game": _without_a_game(state),
            "without_a_tally": _without_a_tally(viewer),
            "tasks": _other_tasks(viewer, battles[ReportStatus.DISPUTED] if state.phase is Phase.BATTLES else []),
        }
    )


def _people(viewer: LeagueViewer) -> dict[str, object]:
    state, seat_of = viewer.state, viewer.seat_of
    generals = sorted(state.generals.values(), key=lambda general: name_key(viewer.voice.general(general.id)))
    expected = [general for general in generals if general.active and state.phase in IN_SEASON]
    ordered, may_miss = secret_orders.who_has_ordered(viewer.league, state), state.rules.missed_rounds - 1
    locked = locks_on_orders(state).banners

    def can_order(general: str) -> bool:
        return not locked or any(banner.id not in locked for banner in state.banners_of(general))

    return {
        "ordered": [general for general in expected if general.id in ordered],
        "not_ordered": [general for general in expected if general.id not in ordered and can_order(general.id)],
        "away": [seat_of[general.id] for general in expected if state.round in general.absences],
        "nearly_inactive": [seat_of[general.id] for general in expected if general.missed >= may_miss > 0],
        "inactive": [seat_of[general.id] for general in generals if not general.active],
        "unclaimed": [seat for seat in viewer.seats if seat.general and seat.user_id is None],
        "waiting": [seat for seat in viewer.seats if seat.waiting],
    }


def _without_a_game(state: State) -> list[str]:
    """Latecomers, and those whose opponent fled or did not turn up."""
    if state.rules.has_challenges:
        return without_a_game(state)
    paired = {general for battle in open_pairings(state) for general in battle.generals}
    return [general for general in pairable(state) if general not in paired] if state.phase is Phase.BATTLES else []


def _without_a_tally(viewer: LeagueViewer) -> list[tuple[Seat, Battle]]:
    """Those with a list who have played, and have not said how their heroes fared."""
    state = viewer.state
    return [
        (viewer.seat_of[general], battle)
        for battle in state.battles_in_order()
        for general in battle.generals
        if battle.result.played
        and may_have_fought(state, battle, general)
        and state.aftermaths[battle.number].account(general).tally is None
    ]


def _other_tasks(viewer: LeagueViewer, shown: list[Battle]) -> list[todo.Task]:
    """What other parts of the site ask of a director, as distinct from a player."""
    director = LeagueViewer(viewer.league, viewer.user)
    director.state, director.seat = viewer.state, None
    addresses = {viewer.league.url("battle", viewer.state.round, battle.number) for battle in shown}
    addresses.add(viewer.league.url("direct"))  # the desk tells of those itself
    return [task for task in todo.tasks(director) if not task.done and task.url not in addresses]
