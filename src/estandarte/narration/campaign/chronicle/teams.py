"""How the teams stand, who has changed sides, and the team title."""

from collections.abc import Iterator

from estandarte.campaign.teams import TeamChanged, team_standings
from estandarte.i18n import _
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.chronicle.phrase_picker import paragraphs
from estandarte.narration.campaign.chronicle.round_facts import RoundFacts
from estandarte.narration.campaign.teams import describe_team_event, describe_team_title, team_figure
from estandarte.narration.campaign.voice import Voice


def team_paragraphs(facts: RoundFacts, voice: Voice) -> list[str]:
    changes = [describe_team_event(event, voice) for event in facts.events_of(TeamChanged)]
    return paragraphs(_race(facts, voice), changes)


def _race(facts: RoundFacts, voice: Voice) -> Iterator[str]:
    # Narrative points count for the title, and the last round's are given after its close.
    state = (facts.today or facts.after) if facts.after.season_over else facts.after
    if not (places := team_standings(state)):
        return
    if title := describe_team_title(voice, state):
        yield title
    figures = (f"{voice.team(place.team)} ({team_figure(place.renown)})" for place in places)
    yield _("In order of Renown: %(teams)s.") % {"teams": terms.listed(figures)}
