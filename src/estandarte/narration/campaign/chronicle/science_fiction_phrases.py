"""What a chronicle among the stars says in place of heralds, swords and masons."""

from estandarte.i18n import _
from estandarte.narration.campaign.chronicle.phrase_picker import Phrases


def replacements() -> Phrases:
    """By phrasebook and key."""
    return {
        "headline.first": [_("The landings begin")],
        "headline.quiet": [_("An uneasy calm"), _("Radio silence")],
        "headline.city": [_("New lights on the surface for %(general)s")],
        "opening.first": [_("The first landers came down, and the campaign began.")],
        "opening.middle": [
            _("Round %(round)s opened with alarms on every channel."),
            _("By round %(round)s, everyone knew which neighbour to watch."),
            _("The satellites had hardly redrawn the front when round %(round)s began."),
        ],
        "opening.fought": [_("The armies fought %(battles)s."), _("The relays brought word of %(battles)s.")],
        "stakes.taken": [
            _("%(winner)s won the day against %(loser)s, and with it the land at stake %(where)s."),
            _("%(pair)s had wagered ground %(where)s, and it is %(winner)s who collects."),
            _("The front moved %(where)s, where %(winner)s beat %(loser)s."),
        ],
        "hero.duel": [_("%(hero)s struck down %(vanquished)s in single combat.")],
        "hero.honoured": [_("The dispatches name %(hero)s for %(deeds)s.")],
        "realm.expansion": [_("The surveyors of %(general)s were the busiest, with a gain of %(squares)s.")],
        "realm.founded_by_name": [
            _("The maps have a new name: %(general)s has founded %(place)s."),
            _("%(general)s welcomed the first settlers to %(place)s."),
        ],
        "realm.city": [_("The landing lights came on %(where)s, where %(general)s has a new settlement.")],
        "realm.built": [_("%(general)s finished %(work)s %(where)s"), _("%(general)s raised %(work)s %(where)s")],
        "realm.masons": [_("Behind the lines, %(clauses)s."), _("The engineers earned their pay: %(clauses)s.")],
        "realm.begun": [_("Foundations are being dug in the lands of %(generals)s.")],
        "realm.returned": [_("Signals are coming again from the lands of %(generals)s.")],
    }
