"""A challenge league's phrases: for a game with a stake, and in the place of those that speak of marching."""

from estandarte.i18n import _
from estandarte.narration.campaign.chronicle.phrase_picker import Phrases


def stakes() -> Phrases:
    """The first general of a game is its challenger."""
    return {
        "taken": [
            _("%(winner)s won the day against %(loser)s, and with it the land at stake %(where)s."),
            _("%(pair)s had wagered ground %(where)s, and it is %(winner)s who collects."),
            _("The boundary stones were moved %(where)s, after %(winner)s beat %(loser)s for the right."),
        ],
        "kept": [
            _("%(loser)s came for the land of %(winner)s %(where)s, and left without it."),
            _("%(winner)s answered the challenge of %(loser)s %(where)s, and gave up nothing."),
        ],
        "drawn": [
            _("%(pair)s fought for ground %(where)s, and neither could win it."),
            _("The land at stake between %(pair)s %(where)s stays as it was: the game was drawn."),
        ],
    }


def replacements() -> Phrases:
    """By phrasebook and key."""
    return {
        "headline.expansion": [_("%(general)s pushes the frontier"), _("The map takes the colours of %(general)s")],
        "headline.first": [_("The first gauntlets are thrown")],
        "opening.first": [_("The first gauntlets were thrown, and the campaign began.")],
        "opening.middle": [
            _("Round %(round)s dawned to the sound of drums."),
            _("Heralds rode from camp to camp with the challenges of round %(round)s."),
            _("By round %(round)s, everyone knew which neighbour to watch."),
            _("The mapmakers had hardly dried their ink when round %(round)s began."),
        ],
        "opening.settled": [
            _("The realms grew by %(free)s of unclaimed land, and nobody lost any."),
            _("There was room for all: the generals won %(free)s without taking any from a neighbour."),
        ],
        "opening.contested": [
            _("The generals won %(free)s of open country, and took %(seized)s from their neighbours."),
            _(
                "The wilds shrank by %(free)s, and the quarrels between neighbours moved %(seized)s from one "
                "realm to another."
            ),
        ],
    }
