"""The chapter on Renown and on how the season ends."""

from collections.abc import Iterator

from estandarte.campaign.citations import Rule
from estandarte.campaign.features import milestones_of
from estandarte.campaign.ruleset import Ruleset
from estandarte.i18n import _
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.rulebook.article import Article
from estandarte.narration.campaign.terms import listed, sentences


def renown(rules: Ruleset) -> Iterator[Article]:
    yield Article(
        Rule.RENOWN,
        _("Renown"),
        sentences(
            _("Renown is public."),
            _("It comes from squares, victories, permanent rewards, constructions and milestones.")
            if rules.has_heroes
            else _("It comes from squares, victories, constructions and milestones."),
            rules.has_narrative and _("The director also gives up to %(narrative_points)s narrative points a round."),
        ),
    )
    yield Article(
        Rule.SCORING,
        _("What each thing scores"),
        _(
            "A square scores %(square_renown)s, and a victory %(victory_renown)s. Constructions score "
            "%(renowns)s. One victory counts in a round. A flight or forfeit counts "
            "only the first time that one opponent gives it to one general."
        )
        + ("" if rules.captures_give_renown else " " + _("A construction scores only while its builder holds it.")),
    )
    milestones = listed(terms.milestone(milestone, rules) for milestone in milestones_of(rules))
    yield Article(
        Rule.MILESTONES,
        _("Milestones"),
        # A club's own names may hold a per cent sign, and the rulebook has yet to fill in its figures.
        _("Each scores %(milestone_renown)s, once for a general:") + f" {milestones.replace('%', '%%')}.",
    )
    yield Article(
        Rule.NARRATIVE,
        _("Objective Renown"),
        _("Narrative points show in the standings, but never count towards a place in the play-off.")
        if rules.has_playoff
        else _("Narrative points show in the standings, but never count towards the title."),
    )
    tie_breaks = {
        _("enemy main banners defeated"): not rules.has_challenges,
        _("squares held"): True,
        _("permanent rewards"): rules.has_heroes,
        _("forged items held"): rules.has_forge,
    }
    counted = listed(name for name, counts in tie_breaks.items() if counts)
    yield Article(Rule.TIE_BREAKS, _("Tie-breaks"), _("In order: %(tie_breaks)s.") % {"tie_breaks": counted})
    yield from _the_end(rules)


def _the_end(rules: Ruleset) -> Iterator[Article]:
    playing, seeding = {
        2: (
            _("After the last round the best two play a final, at %(playoff_points)s points."),
            _("The next in line replaces an absentee."),
        ),
        8: (
            _(
                "After the last round the best eight play quarter-finals, semi-finals and a final, at "
                "%(playoff_points)s points."
            ),
            _(
                "First plays eighth, second plays seventh, and so on. A league too small for that plays with four, or "
                "two. The next in line replaces an absentee: first those beaten in the stage before, starting with the "
                "absentee's own opponent."
            ),
        ),
    }.get(rules.playoff_places) or (
        _("After the last round the best four play two semi-finals and a final, at %(playoff_points)s points."),
        sentences(
            _(
                "First plays fourth, and second plays third. With under four generals, the best two play the final. "
                "The next in line replaces an absentee."
            ),
            _("In the final, the beaten semi-finalists are first in line, starting with the absentee's own opponent."),
        ),
    )
    yield Article(Rule.PLAYOFF, _("The play-off"), sentences(playing, _("The league goes to the winner of the final.")))
    yield Article(
        Rule.BRACKET,
        _("The bracket"),
        sentences(
            seeding,
            _("A result stands once both generals name the same winner, or a director records it."),
            _("With nobody to step in, the game is a walkover."),
            _("The director settles a tie on which a place hangs."),
        ),
    )
    yield Article(
        Rule.TITLE,
        _("The title"),
        sentences(how_the_title_is_won(rules), _("The director settles a tie that the tie-breaks leave.")),
    )


def how_the_title_is_won(rules: Ruleset) -> str:
    """In a league with no play-off."""
    if not rules.places_to_win:
        return _("After the last round, the league goes to the general with most objective Renown.")
    return _(
        "The season ends at the first close at which someone holds %(count)s squares, or else after the last round. "
        "The league goes to whoever holds most, and between equals to objective Renown."
    ) % {"count": rules.places_to_win}
