"""Ways to say what heroes and units did."""

from estandarte.i18n import _
from estandarte.narration.campaign.chronicle.phrase_picker import Phrases


def hero() -> Phrases:
    return {
        "of": [
            _("%(name)s, of %(general)s's host,"),
            _("%(name)s, under the colours of %(general)s,"),
            _("%(name)s, in the service of %(general)s,"),
        ],
        "duel": [
            _("%(hero)s struck down %(vanquished)s in single combat."),
            _("The ranks parted for a challenge, and %(hero)s left %(vanquished)s on the ground."),
            _("%(hero)s crossed blades with %(vanquished)s, and won."),
        ],
        "neutral_duel": [_("%(hero)s felled the champion of the neutral force.")],
        "lost_duel": [_("%(hero)s fell to the champion of the neutral force.")],
        "spoils": [_("The spoils of that duel: %(items)s.")],
        "forged": [
            _("The forges of %(general)s burned all night, and “%(item)s” is now in the hands of %(name)s."),
            _("%(hero)s received “%(item)s”, still warm from the anvil."),
        ],
        "permanent": [
            _("For %(hero)s “%(deed)s” is now part of the legend, for good."),
            _("The songs will always remember %(hero)s for “%(deed)s”."),
        ],
        "scar": [
            _("%(hero)s fell once too often, and will always bear the mark: “%(deed)s”."),
            _("No surgeon can mend this one: %(hero)s is left with “%(deed)s”."),
        ],
        "quest": [
            _("%(general)s brought the quest “%(deed)s” to its end."),
            _("The quest “%(deed)s” is fulfilled, to the glory of %(general)s."),
        ],
        "more_quests": [_("Quests were also fulfilled by %(generals)s.")],
        "honoured": [
            _("Round the campfires they spoke of %(hero)s for %(deeds)s."),
            _("The dispatches name %(hero)s for %(deeds)s."),
        ],
    }
