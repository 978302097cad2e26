"""Messages for a club's group chat. WhatsApp has no way to escape its marks, so only our own headings are in bold."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.template.defaultfilters import date as format_date
from django.utils import timezone
from django.utils.translation import gettext as _

from estandarte.campaign import renown
from estandarte.campaign.state import Battle, ExtraGame, Phase, State
from estandarte.campaign.teams import team_standings
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.deadlines import coming_deadlines
from estandarte.narration.campaign.extra_games import game_result
from estandarte.narration.campaign.teams import team_figure
from estandarte.narration.campaign.voice import Voice
from estandarte.web import clock
from estandarte.web.chronicle.round_chronicle import RoundChronicle
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.sharing.wall import extra_games_played

MOST_LINES = 40  # under one heading: the whole message travels in the address of WhatsApp's button


def round_summary(this_round: RoundChronicle, address: str) -> str:
    viewer, voice, closed = this_round.viewer, this_round.voice, this_round.closed
    games = (_game(battle, voice) + _result(battle, voice, bool(closed)) for battle in this_round.battles)
    is_recent = this_round.number >= viewer.state.round - 1
    champion = viewer.state.champion if this_round.number == viewer.state.round else None
    return _paragraphs(
        _title(viewer, this_round.number),
        this_round.headline if closed and not this_round.outdated else "",
        _section(_("The league goes to"), [voice.general(champion)] if champion else []),
        _section(_("Results") if closed else _("Battles"), games),
        _section(_("Extra games"), (_extra_game(game, voice) for game in extra_games_played(this_round))),
        _section(_("Postponed battles"), (_game(battle, voice) for battle in this_round.postponed)),
        *(_tables(closed, voice) if closed else ()),
        _deadlines(viewer) if is_recent else "",
        address,
    )


def who_is_missing(viewer: LeagueViewer, checklist: Mapping[str, Any], address: str) -> str:
    """The desk's checklist, which knows who has ordered and never what. Empty if nobody is missing."""
    voice = LeagueViewer(viewer.league, None).voice

    def generals(names: Iterable[str]) -> list[str]:
        return [f"• {voice.general(name)}" for name in names]

    def games(key: str) -> list[str]:
        return [_game(battle, voice) for battle in checklist[key]]

    if viewer.state.phase is Phase.ORDERS:
        sections = [_section(_("Still to order"), generals(general.id for general in checklist["not_ordered"]))]
    else:
        untallied = dict.fromkeys(seat.general for seat, _battle in checklist["without_a_tally"])
        sections = [
            _section(_("Without a game"), generals(checklist["without_a_game"])),
            _section(_("No report yet"), games("unreported")),
            _section(_("Reported, and not yet confirmed"), games("unanswered")),
            _section(_("Have not filled in their side of the report"), generals(untallied)),
            _section(_("Have claim points, and nothing saved"), generals(checklist.get("without_claims", ()))),
        ]
    if not any(sections):
        return ""
    return _paragraphs(_title(viewer, viewer.state.round), *sections, _deadlines(viewer), address)


def _title(viewer: LeagueViewer, number: int) -> str:
    stage = _("Round %(round)s of %(rounds)s") % {"round": number, "rounds": viewer.state.rules.rounds}
    return f"{viewer.league.name}\n*{stage}*"


def _game(battle: Battle, voice: Voice) -> str:
    first = battle.generals[0]
    return f"• {voice.general(first)} ⚔ {voice.general(battle.opponent_of(first))}"


def _result(battle: Battle, voice: Voice, closed: bool) -> str:
    result = f": {voice.result(battle, battle.result)}"
    if closed or (battle.report and battle.report.final):
        return result
    return f"{result} ({terms.report_status(battle.report.status)})" if battle.report else ""


def _extra_game(game: ExtraGame, voice: Voice) -> str:
    sides = " ⚔ ".join(terms.listed(map(voice.general, side)) for side in game.sides)
    status = _("Awaits confirmation").lower()
    return f"• {sides}: {game_result(game, voice)}" + (f" ({status})" if game.awaiting else "")


def _tables(state: State, voice: Voice) -> tuple[str, str]:
    teams = (f"{each.rank}. {voice.team(each.team)} · {team_figure(each.renown)}" for each in team_standings(state))
    generals = (
        f"{each.rank}. {voice.general(each.score.general)} · {each.score.renown}" for each in renown.standings(state)
    )
    return _section(_("Teams"), teams), _section(_("Standings"), generals)


def _deadlines(viewer: LeagueViewer) -> str:
    """As dates: a message is read long after it is sent."""
    ahead = [] if viewer.state.season_over or viewer.league.archived_at else coming_deadlines(viewer.state, clock.now())
    return "\n".join(f"{each.title}: " + format_date(timezone.localtime(each.due), _("l j F, H:i")) for each in ahead)


def _section(heading: str, lines: Iterable[str]) -> str:
    shown = list(lines)
    if len(shown) > MOST_LINES:
        shown[MOST_LINES:] = [f"… +{len(shown) - MOST_LINES}"]
    return "\n".join([f"*{heading}*", *shown]) if shown else ""


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
