"""The play-off as it is shown: the qualifying table with its reasons, and the bracket."""

from dataclasses import dataclass

from estandarte.campaign import playoff
from estandarte.campaign.renown import Place, qualifying
from estandarte.campaign.state import Match, Playoff
from estandarte.i18n import _
from estandarte.narration.campaign.voice import Voice


@dataclass(frozen=True)
class Qualifier:
    place: Place
    through: bool
    tied: bool  # for the last place, and waiting for the director
    decider: int | None  # the tie-break that puts it above the next row
    reason: str
    withdrawn: bool


@dataclass(frozen=True)
class BracketGame:
    """A side is a general with their rank, or words for whoever is still to come."""

    title: str
    match: Match | None
    sides: list[tuple[str | None, int | str]]


def qualifiers(voice: Voice) -> list[Qualifier]:
    state = voice.state
    places, (sure, tied) = qualifying(state), playoff.contested(state)
    tied = tied if state.season_over else []
    withdrawn = state.playoff.withdrawn if state.playoff else ()
    if state.playoff:
        matches = (*state.playoff.semifinals, state.playoff.final)
        sure, tied = [general for match in matches if match for general in match.generals], []
    rows = []
    for place, below in zip(places, [*places[1:], None], strict=True):
        general = place.score.general
        decider, reason = _what_separates(voice, place, below)
        rows.append(Qualifier(place, general in sure, general in tied, decider, reason, general in withdrawn))
    return rows


def _what_separates(voice: Voice, place: Place, below: Place | None) -> tuple[int | None, str]:
    if below is None or below.score.objective != place.score.objective:
        return None, ""
    other = {"other": voice.general(below.score.general)}
    reasons = (
        _("Ahead of %(other)s on main banners defeated"),
        _("Ahead of %(other)s on squares"),
        _("Ahead of %(other)s on permanent rewards"),
        _("Ahead of %(other)s on forged items"),
    )
    for index, (own, theirs) in enumerate(zip(place.score.tie_breaks, below.score.tie_breaks, strict=True)):
        if own != theirs:
            return index, reasons[index] % other
    return None, _("Level with %(other)s on everything") % other


def games(voice: Voice) -> list[BracketGame]:
    """The semi-finals, if any, then the final. Empty until the bracket is drawn."""
    drawn: Playoff | None = voice.state.playoff
    if drawn is None:
        return []
    ranks = {place.score.general: place.rank for place in qualifying(voice.state)}
    semifinals = [
        BracketGame(
            _("Semi-final %(number)s") % {"number": number}, match, [(name, ranks[name]) for name in match.generals]
        )
        for number, match in enumerate(drawn.semifinals, 1)
    ]
    finalists = drawn.final.generals if drawn.final else [match.winner for match in drawn.semifinals]
    sides: list[tuple[str | None, int | str]] = [
        (name, ranks[name] if name else _("Winner of semi-final %(number)s") % {"number": number})
        for number, name in enumerate(finalists, 1)
    ]
    return [*semifinals, BracketGame(_("The final"), drawn.final, sides)]
