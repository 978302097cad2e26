"""Opening a club's next season, and answering the invitation to it."""

from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext as _

from estandarte.campaign.heroes.veterans import CarryOver, survivors
from estandarte.league_formats import LeagueFormat
from estandarte.web.league import notes, veterans
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access, require_access
from estandarte.web.league.seats import fill_places
from estandarte.web.league.slugs import free_slug
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.models import BoardItem, League, MapPicture, RuleText, Seat, User
from estandarte.web.notices import questions
from estandarte.web.outbox import Kind
from estandarte.web.rejections import ActionRejected
from estandarte.web.seasons import club, setups
from estandarte.web.site.limits import require_league_creator
from estandarte.web.teams.actions import set_up_teams
from estandarte.web.tokens import new_token


@dataclass(frozen=True)
class NextSeason:
    name: str
    places: int
    invited: Collection[str]  # last season's generals
    kept: CarryOver = CarryOver()  # noqa: RUF009  # it is frozen
    league_format: LeagueFormat | None = None  # None for the same rules
    same_map: bool = False


def require_may_follow(last: LeagueViewer) -> None:
    require_access(last, Access.DIRECTOR)
    assert last.user is not None
    require_league_creator(last.user)
    if not last.state.season_over:
        raise ActionRejected(_("The next season can be opened once this one's last round has closed."))
    if club.has_later_season(last.league):
        raise ActionRejected(_("This league already has a next season."))


def open_next_season(actor: Actor, plan: NextSeason) -> League:
    """A new league, not yet started, with the same directors. What generals keep is settled now."""
    require_may_follow(last := LeagueViewer(actor.league, actor.user))
    league, team_names = setups.next_setup(last, plan.places, plan.league_format, plan.same_map)  # slow
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        require_may_follow(locked)
        old = locked.league
        old.club = old.club or new_token()
        old.save(update_fields=["club"])
        league.name, league.slug, league.club, league.season = plan.name, free_slug(plan.name), old.club, old.season + 1
        league.public, league.description = old.public, old.description
        league.players_choose_teams = old.players_choose_teams
        league.save()
        league.directors.set(locked.director_ids)
        _copy_lasting_rows(old, league, same_rules=plan.league_format is None)
        if team_names:
            set_up_teams(Actor(league, actor.user), team_names, players_choose=league.players_choose_teams)
        for seat in (seat for seat in locked.seat_of.values() if seat.general in plan.invited):
            _invite(locked, seat, league, plan.kept)
        fill_places(league)
        _log(locked, league, plan.kept)
    return league


def _copy_lasting_rows(old: League, league: League, *, same_rules: bool) -> None:
    """The map's picture, the notice board's pages and links, and the directors' wording of rules that stay."""
    rows: list[MapPicture | BoardItem | RuleText] = [
        *MapPicture.objects.defer(None).filter(league=old, digest=league.picture),
        *old.board_items.exclude(kind=BoardItem.Kind.ANNOUNCEMENT),
        *(old.rule_texts.order_by("pk") if same_rules else ()),
    ]
    for row in rows:
        row.pk, row.league = None, league
        row.save(force_insert=True)


def _invite(last: LockedLeague, seat: Seat, league: League, kept: CarryOver) -> None:
    """Whoever plays through the director has no account to answer with, so gets the seat at once."""
    brought = survivors(last.state, seat.general, kept)
    keys = [fighter.id for fighter in brought.fighters]
    details = {one.fighter: one.details for one in seat.fighter_notes.filter(fighter__in=keys)}
    known_as = {"name": seat.name, "faction": seat.faction, "shield": seat.shield}
    if seat.user:
        text = veterans.encode(brought)
        league.return_invitations.create(user=seat.user, veterans=text, fighter_notes=details, **known_as)
        questions.ask(league, seat.user, Kind.NEXT_SEASON)
    else:
        seated = league.seats.create(contact=seat.contact, contact_line=seat.contact_line, **known_as)
        veterans.give(seated, brought, details)


def _log(last: LockedLeague, league: League, kept: CarryOver) -> None:
    """Neither log names the other league, which may be for its members only."""
    notes.add(last, "season_opened", None, season=league.season)
    notes.write(league, 0, "season_opened", None, last.user, season=league.season)
    rules = last.state.rules
    rulings = {
        "armies_kept" if kept.heroes else "armies_left": rules.has_lists,
        "wounds_kept" if kept.wounds else "wounds_healed": kept.heroes and rules.has_heroes,
        "items_kept" if kept.items else "items_left": kept.heroes and rules.has_forge,
    }
    for code in (code for code, applies in rulings.items() if applies):
        notes.write(league, 0, code, None, last.user)


def decline(user: User, invitation_id: int) -> None:
    """They can still change their mind, by the invitation's address or the league's link."""
    user.return_invitations.filter(pk=invitation_id).update(answered=True)
