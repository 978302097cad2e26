"""The play-off as it is shown: the qualifying table with its reasons, and the bracket."""

from dataclasses import dataclass
from typing import NamedTuple

from estandarte.campaign import playoff
from estandarte.campaign.renown import Place, qualifying, title_race
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import Match, Playoff
from estandarte.i18n import _
from estandarte.narration.campaign.voice import Voice


class TieBreak(NamedTuple):
    figure: str  # of a score
    icon: str
    label: str
    reason: str


def tie_breaks(rules: Ruleset) -> list[TieBreak]:
    """Those that can differ in this league, in order. A race has already counted squares."""
    mains = _("Enemy main banners defeated"), _("Ahead of %(other)s on main banners defeated")
    squares = _("Squares"), _("Ahead of %(other)s on squares")
    permanents = _("Permanent rewards"), _("Ahead of %(other)s on permanent rewards")
    items = _("Forged items held"), _("Ahead of %(other)s on forged items")
    counted = {
        TieBreak("objective", "crown", _("Objective Renown"), _("Ahead of %(other)s on Renown")): rules.places_to_win,
        TieBreak("mains_defeated", "banner", *mains): not rules.has_challenges,
        TieBreak("squares", "map", *squares): not rules.places_to_win,
        TieBreak("permanents", "shield", *permanents): rules.has_heroes,
        TieBreak("items", "swords", *items): rules.has_forge,
    }
    return [tie_break for tie_break, counts in counted.items() if counts]


@dataclass(frozen=True)
class Qualifier:
    place: Place
    through: bool
    tied: bool  # for the last place, and waiting for the director
    decider: int | None  # which of its tie-breaks puts it above the next row
    reason: str
    withdrawn: bool
    figures: list[int]  # what the table goes by, and then the tie-breaks


@dataclass(frozen=True)
class BracketGame:
    """A side is a general with their rank, or words for whoever is still to come."""

    title: str
    match: Match | None
    sides: list[tuple[str | None, int | str]]
    stage: str = "final"  # or quarterfinal or semifinal


def qualifiers(voice: Voice) -> list[Qualifier]:
    state = voice.state
    places, (sure, tied) = title_race(state), playoff.contested(state)
    tied = tied if state.season_over else []
    withdrawn = state.playoff.withdrawn if state.playoff else ()
    if state.playoff:
        sure, tied = [general for match in state.playoff.matches for general in match.generals], []
    elif state.champion:
        sure, tied = [state.champion], []
    rows = []
    for place, below in zip(places, [*places[1:], None], strict=True):
        general, figures = place.score.general, _figures(state.rules, place)
        decider, reason = _what_separates(voice, place, below)
        rows.append(Qualifier(place, general in sure, general in tied, decider, reason, general in withdrawn, figures))
    return rows


def _figures(rules: Ruleset, place: Place) -> list[int]:
    first = place.score.squares if rules.places_to_win else place.score.objective
    return [first, *(getattr(place.score, tie_break.figure) for tie_break in tie_breaks(rules))]


def _what_separates(voice: Voice, place: Place, below: Place | None) -> tuple[int | None, str]:
    if below is None:
        return None, ""
    rules, other = voice.state.rules, {"other": voice.general(below.score.general)}
    first, *differ = (own != theirs for own, theirs in zip(_figures(rules, place), _figures(rules, below), strict=True))
    if first:
        return None, ""
    if any(differ):
        return differ.index(True), tie_breaks(rules)[differ.index(True)].reason % other
    return None, _("Level with %(other)s on everything") % other


def games(voice: Voice) -> list[BracketGame]:
    """Every game through to the final, with those not yet drawn. Empty until the bracket is."""
    drawn: Playoff | None = voice.state.playoff
    if drawn is None:
        return []
    ranks = {place.score.general: place.rank for place in qualifying(voice.state)}
    stages = {  # the name, the title of a game, and who comes from the stage before, by the number of games
        4: ("quarterfinal", _("Quarter-final %(number)s"), ""),
        2: ("semifinal", _("Semi-final %(number)s"), _("Winner of quarter-final %(number)s")),
        1: ("final", _("The final"), _("Winner of semi-final %(number)s")),
    }
    matches = {len(stage): stage for stage in drawn.stages}
    listed: list[BracketGame] = []
    for size in (size for size in stages if size <= max(matches)):
        stage, title, awaited = stages[size]
        feeders = [game.match.winner if game.match else None for game in listed[-2 * size :]]
        for index in range(size):
            match = matches[size][index] if size in matches else None
            sides: list[tuple[str | None, int | str]] = [
                (name, ranks[name] if name else awaited % {"number": number})
                for number, name in enumerate(
                    match.generals if match else feeders[2 * index : 2 * index + 2], 2 * index + 1
                )
            ]
            listed.append(BracketGame(title % {"number": index + 1}, match, sides, stage))
    return listed
