"""Ways to headline and open a round. A sentence opens with a word or a name, never with another field."""

from estandarte.i18n import _
from estandarte.narration.campaign.chronicle.phrase_picker import Phrases


def headline() -> Phrases:
    return {
        "capital": [
            _("%(general)s storms the capital of %(loser)s"),
            _("The capital of %(loser)s falls to %(general)s"),
            _("%(loser)s loses the capital, and %(general)s holds the keys"),
        ],
        "homecoming": [_("%(general)s wins back the capital")],
        "capture": [
            _("%(general)s wrests %(work)s from %(loser)s"),
            _("The walls of %(loser)s do not stop %(general)s"),
            _("%(loser)s yields %(work)s to %(general)s"),
        ],
        "held": [
            _("%(general)s holds the walls against %(loser)s"),
            _("%(loser)s breaks against the walls of %(general)s"),
        ],
        "upset": [
            _("%(general)s humbles %(loser)s"),
            _("Nobody saw %(general)s coming"),
            _("%(loser)s stumbles against %(general)s"),
        ],
        "victory": [
            _("%(general)s carries the day against %(loser)s"),
            _("The field belongs to %(general)s"),
            _("%(general)s makes %(loser)s give way"),
        ],
        "leader": [_("%(general)s takes the lead"), _("All eyes on %(general)s"), _("The hour of %(general)s")],
        "champion": [_("%(general)s wins the league")],
        "settlement": [_("%(general)s founds %(work)s")],
        "city": [_("%(general)s founds a city"), _("New towers for %(general)s")],
        "rupture": [_("The pact between %(pair)s is broken")],
        "expansion": [_("%(general)s pushes the frontier"), _("The long march of %(general)s")],
        "first": [_("The banners are unfurled")],
        "quiet": [_("An uneasy calm"), _("The swords stay sheathed")],
    }


def opening() -> Phrases:
    return {
        "first": [_("The banners were unfurled, and the campaign began.")],
        "early": [
            _("The campaign is young, and every frontier is still a guess."),
            _("In round %(round)s the realms were still taking each other's measure."),
            _("Scouts came and went all through round %(round)s, and few brought good news."),
        ],
        "middle": [
            _("Round %(round)s dawned to the sound of drums."),
            _("The seals were broken on the orders of round %(round)s, and the columns set out."),
            _("By round %(round)s, everyone knew which neighbour to watch."),
            _("The mapmakers had hardly dried their ink when round %(round)s began."),
        ],
        "half": [_("With round %(round)s, the campaign reached its half-way mark.")],
        "late": [
            _("Time is running short, and in round %(round)s it showed."),
            _("In round %(round)s, every camp already had its eye on the title."),
            _("The end is in sight, and round %(round)s left little room for caution."),
        ],
        "last": [_("It was the last round, and there was nothing left to save for later.")],
        "fought": [
            _("The armies fought %(battles)s."),
            _("The heralds brought word of %(battles)s."),
            _("Before it was over, the dice had rolled in %(battles)s."),
        ],
        "unfought": [_("Not one battle was fought.")],
        "settled": [
            _("The realms grew by %(free)s of unclaimed land, and nobody lost any."),
            _("There was room for all: the banners claimed %(free)s without taking any from a neighbour."),
        ],
        "contested": [
            _("The banners claimed %(free)s of open country, and took %(seized)s from their neighbours."),
            _(
                "The wilds shrank by %(free)s, and the quarrels between neighbours moved %(seized)s from one "
                "realm to another."
            ),
        ],
        "seized": [
            _("All the ground won was somebody's loss: %(seized)s in all."),
            _("The frontiers shifted by %(seized)s, none of it given freely."),
        ],
        "full": [_("With that, the last unclaimed land is gone.")],
    }
