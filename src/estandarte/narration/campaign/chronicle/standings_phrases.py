"""Ways to say who rose and who fell."""

from estandarte.i18n import _
from estandarte.narration.campaign.chronicle.phrase_picker import Phrases


def race() -> Phrases:
    return {
        "sole_leader": [_("The tie at the top is broken: %(general)s leads alone, with %(points)s objective Renown.")],
        "first_leader": [_("%(general)s is the first to lead, with %(points)s objective Renown.")],
        "new_leader": [
            _("The lead has changed hands: %(general)s, with %(points)s objective Renown, unseats %(former)s."),
            _("%(former)s no longer leads. That honour passes to %(general)s, with %(points)s objective Renown."),
        ],
        "same_leader": [
            _("%(general)s still leads, with %(points)s objective Renown."),
            _("Nobody could shift %(general)s from the top, with %(points)s objective Renown."),
            _("Another round ends with %(general)s on top, on %(points)s objective Renown."),
        ],
        "shared_lead": [_("The lead is shared by %(generals)s, on %(points)s objective Renown.")],
        "crowded_lead": [
            _("Nobody has broken away: %(count)s generals share the lead, on %(points)s objective Renown.")
        ],
        "level": [_("Only the tie-breaks keep %(general)s behind.")],
        "close": [
            _("%(general)s is in hot pursuit, just %(gap)s behind."),
            _("There is no resting, with %(general)s only %(gap)s away."),
        ],
        "distant": [_("%(general)s follows, %(gap)s behind."), _("The nearest pursuer, %(general)s, is %(gap)s away.")],
        "rose": [
            _("The climb of the round belongs to %(general)s, up %(places)s to place %(rank)s."),
            _("Nobody rose faster than %(general)s, who gains %(places)s and stands in place %(rank)s."),
        ],
        "fell": [
            _("It was a round to forget for %(general)s, down %(places)s."),
            _("Fortune turned her back on %(general)s, who slips %(places)s."),
        ],
        "swapped": [
            _("The play-off places open to %(entering)s, at the expense of %(leaving)s."),
            _("There is room in the play-off places for %(entering)s, and no longer for %(leaving)s."),
        ],
        "qualified": [_("The map has had its say. %(generals)s will fight for the title in the play-off.")],
        "champion": [_("The map has had its say, and the league goes to %(general)s.")],
        "conqueror": [_("With %(squares)s under one flag, the league goes to %(general)s.")],
        "nearest": [_("Nobody is closer to the title than %(general)s, who needs %(squares)s more.")],
        "tied_for_title": [_("Nothing could separate %(generals)s: the director must choose who wins the league.")],
        "tied": [
            _(
                "The map has had its say, but could not separate %(generals)s: the director must choose who "
                "goes to the play-off."
            )
        ],
    }
