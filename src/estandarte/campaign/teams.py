"""Teams: who is in which, their standings and their title. A team is its id; a site keeps its name and colour."""

from fractions import Fraction

from msgspec import Struct

from estandarte.campaign.amendments import last_round
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.renown import scores
from estandarte.campaign.ruleset import TeamRenown
from estandarte.campaign.state import IN_SEASON, State
from estandarte.refusal import Refusal

LONGEST_TEAM_ID = 80


def check_team(general: str, team: str) -> None:
    if len(team) > LONGEST_TEAM_ID or team != team.strip():
        raise Refusal("team_name", Rule.TEAMS, general=general, limit=LONGEST_TEAM_ID)


def members(state: State) -> dict[str, list[str]]:
    """By team, in seat order. It is empty in a league without teams."""
    found: dict[str, list[str]] = {}
    for name in state.seats:
        if team := state.generals[name].team:
            found.setdefault(team, []).append(name)
    return found


class TeamPlace(Struct, frozen=True):
    rank: int  # shared by teams of equal Renown
    team: str
    members: tuple[str, ...]
    objective: Fraction
    renown: Fraction


def team_standings(state: State) -> list[TeamPlace]:
    teams = members(state)
    table = scores(state) if teams else {}

    def combined(figures: list[int]) -> Fraction:
        return Fraction(sum(figures), len(figures) if state.rules.team_renown is TeamRenown.MEAN else 1)

    renown = {team: combined([table[name].renown for name in names]) for team, names in teams.items()}
    places: list[TeamPlace] = []
    for position, team in enumerate(sorted(teams, key=renown.__getitem__, reverse=True), 1):
        rank = places[-1].rank if places and places[-1].renown == renown[team] else position
        objective = combined([table[name].objective for name in teams[team]])
        places.append(TeamPlace(rank, team, tuple(teams[team]), objective, renown[team]))
    return places


def team_champions(state: State) -> list[str]:
    """Once the last round has closed. It is no event, since narrative points may still be given afterwards."""
    return [place.team for place in team_standings(state) if place.rank == 1] if state.season_over else []


class TeamChangeAnnounced(Event, frozen=True, tag="team_change_announced"):
    general: str
    team: str | None  # empty for no team; None calls the change off

    def record(self, draft: Draft) -> None:
        draft.update_general(self.general, next_team=self.team)


class TeamChanged(Event, frozen=True, tag="team_changed"):
    general: str
    team: str
    former: str
    freed: tuple[str, ...] = ()  # new teammates, who no longer take up an alliance or an offer

    def record(self, draft: Draft) -> None:
        draft.update_general(self.general, team=self.team, next_team=None, shares_orders=False)
        for mate in self.freed:
            for one, other in ((self.general, mate), (mate, self.general)):
                general = draft.state.generals[one]
                allies, courting = (tuple(sorted({*names} - {other})) for names in (general.allies, general.courting))
                draft.update_general(one, allies=allies, courting=courting)


class ChangeTeam(Command, frozen=True, tag="change_team"):
    """Be in that team from this round's close, or with an empty id in none. Naming the present one calls it off."""

    general: str
    team: str

    def decide(self, draft: Draft) -> None:
        state = draft.state
        state.require(*IN_SEASON)
        general = state.general(self.general)
        check_team(self.general, self.team)
        wanted = None if self.team == general.team else self.team
        if wanted is not None and state.round >= last_round(state):
            raise Refusal("team_change_too_late", Rule.TEAMS)
        if wanted != general.next_team:
            draft.emit(TeamChangeAnnounced(self.general, wanted, rule=Rule.TEAMS))


def change_teams(draft: Draft) -> None:
    """All at once, so that one who joins a team as an ally leaves it keeps the alliance."""
    generals, seats = draft.state.generals, draft.state.seats
    changes = {name: team for name in seats if (team := generals[name].next_team) is not None}
    for name, team in changes.items():
        mates = (other for other in seats if team and changes.get(other, generals[other].team) == team)
        bound = (*generals[name].allies, *generals[name].courting)
        freed = tuple(other for other in mates if other in bound or name in generals[other].courting)
        draft.emit(TeamChanged(name, team, generals[name].team, freed, rule=Rule.TEAMS))
    # Nobody has agreed to show orders to a newcomer, and a director can move themselves just before a close.
    for name in seats:
        general = draft.state.generals[name]
        if general.shares_orders and general.team in changes.values():
            draft.emit(OrdersShared(name, shared=False, rule=Rule.TEAMS))


class OrdersShared(Event, frozen=True, tag="orders_shared"):
    general: str
    shared: bool

    def record(self, draft: Draft) -> None:
        draft.update_general(self.general, shares_orders=self.shared)


class ShareOrders(Command, frozen=True, tag="share_orders"):
    """Show unresolved orders to teammates, or stop. It also stops when the general changes team, or another joins."""

    general: str
    shared: bool

    def decide(self, draft: Draft) -> None:
        draft.state.require(*IN_SEASON)
        general = draft.state.general(self.general)
        if self.shared and not general.team:
            raise Refusal("no_team", Rule.TEAMS, general=self.general)
        if self.shared != general.shares_orders:
            draft.emit(OrdersShared(self.general, self.shared, rule=Rule.TEAMS))


def may_read_orders(state: State, reader: str | None, author: str) -> bool:
    return reader == author or (state.generals[author].shares_orders and state.are_teammates(author, reader))
