"""Ways to say how a battle went. A sentence opens with a word or a name, never with another field."""

from estandarte.i18n import _
from estandarte.narration.campaign.chronicle.phrase_picker import Phrases


def battle() -> Phrases:
    return {
        "charge_won": [
            _("%(winner)s fell upon %(loser)s %(where)s, and swept the field."),
            _("%(loser)s stood to meet the charge of %(winner)s %(where)s, and could not hold it."),
            _("The charge of %(winner)s broke the lines of %(loser)s %(where)s."),
            _("%(winner)s went looking for %(loser)s %(where)s, and came away with the victory."),
        ],
        "charge_lost": [
            _("%(loser)s charged %(where)s, but %(winner)s did not give an inch."),
            _("%(winner)s waited for %(loser)s %(where)s, and sent the attack back the way it came."),
            _("The offensive of %(loser)s died %(where)s, against the shields of %(winner)s."),
            _("It was %(loser)s who picked the fight %(where)s, and %(winner)s who finished it."),
        ],
        "mutual": [
            _("%(pair)s had the same idea, and charged each other %(where)s; %(winner)s had the better of it."),
            _("Two charges met head-on %(where)s, and that of %(winner)s rode down that of %(loser)s."),
        ],
        "meeting": [
            _("The columns of %(pair)s ran into each other %(where)s, and that of %(loser)s had to give way."),
            _("%(pair)s both had their eye on the same ground %(where)s, and %(winner)s kept it."),
        ],
        "abandoned": [
            _("%(loser)s would not stand a siege, and %(winner)s walked into %(work)s %(where)s."),
            _("%(winner)s found the gates of %(work)s open %(where)s: %(loser)s had fled."),
        ],
        "stormed_by_name": [
            _("%(winner)s laid siege to %(place)s, and the garrison of %(loser)s could not hold it."),
            _("%(loser)s trusted in the walls of %(place)s; %(winner)s brought ladders."),
            _("The assault on %(place)s went to %(winner)s, who overran the garrison of %(loser)s."),
        ],
        "repelled_by_name": [
            _("%(loser)s threw an army at %(place)s, and the garrison of %(winner)s threw it back."),
            _("%(winner)s held %(place)s against all that %(loser)s could bring."),
            _("The assault on %(place)s ended at the foot of the walls, where %(winner)s stopped %(loser)s."),
        ],
        "stormed": [
            _("%(winner)s laid siege to %(work)s that %(loser)s held %(where)s, and the gates gave way."),
            _("%(loser)s trusted in the walls of %(work)s %(where)s; %(winner)s brought ladders."),
            _("The troops of %(winner)s stormed %(work)s %(where)s, and overran the garrison of %(loser)s."),
        ],
        "repelled": [
            _("%(loser)s threw an army at %(work)s %(where)s, and the garrison of %(winner)s threw it back."),
            _("%(winner)s held %(work)s %(where)s against all that %(loser)s could bring."),
            _(
                "The assault of %(loser)s on %(work)s %(where)s ended at the foot of the walls, which still fly "
                "the colours of %(winner)s."
            ),
        ],
        "stalemate": [
            _("%(pair)s fought %(where)s until nightfall, and the line did not move."),
            _("The clash between %(pair)s %(where)s ended with no victor."),
        ],
        "fled": [
            _("%(loser)s saw the dust of %(winner)s's column %(where)s, and chose to fight another day."),
            _("%(winner)s found only warm ashes %(where)s: %(loser)s had fled."),
        ],
        "forfeited": [
            _("%(winner)s drew up for battle, but %(loser)s never came."),
            _("%(loser)s did not take the field, and the day went to %(winner)s without a blow."),
            _("%(winner)s waited in vain for %(loser)s, and claimed the victory."),
        ],
        "unplayed": [
            _("The battle between %(pair)s was never fought."),
            _("%(pair)s left their quarrel for another day."),
            _("The armies of %(pair)s never met."),
        ],
        "paired": [
            _("%(winner)s met %(loser)s in open battle, and won."),
            _("%(loser)s gave battle to %(winner)s, and lived to regret it."),
            _("When %(pair)s crossed swords, it was %(winner)s who kept the field."),
        ],
        "drawn": [
            _("%(pair)s fought each other to a standstill."),
            _("Honours were even between %(pair)s."),
            _("Nothing could separate %(pair)s."),
        ],
        "raid_won": [
            _("%(general)s led a raid on the neutral force, and rode home in triumph."),
            _("With no rival at hand, %(general)s went raiding, and won."),
        ],
        "raid_lost": [_("%(general)s went raiding, and the neutral force had the last word.")],
        "raid_drawn": [_("The raid of %(general)s ended in a draw with the neutral force.")],
        "raid_unplayed": [_("The raid that %(general)s had planned never left camp.")],
        "beat": [
            _("%(winner)s beat %(loser)s"),
            _("%(loser)s fell to %(winner)s"),
            _("%(winner)s got the better of %(loser)s"),
            _("%(winner)s saw off %(loser)s"),
            _("%(loser)s had no answer to %(winner)s"),
            _("%(winner)s outfought %(loser)s"),
        ],
        "elsewhere": [
            _("Elsewhere, %(clauses)s."),
            _("Meanwhile, %(clauses)s."),
            _("Word also came that %(clauses)s."),
            _("In those same days, %(clauses)s."),
        ],
        "raid_walkover": [_("%(general)s went raiding, and met no resistance.")],
    }


def colour() -> Phrases:
    """Remarks that follow the result, by highlight."""
    return {
        "prize": [_("%(winner)s gains %(work)s by it.")],
        "capital": [
            _("It was no ordinary prize: %(loser)s has lost the capital."),
            _("That was the capital of %(loser)s, and it now pays its taxes to %(winner)s."),
        ],
        "homecoming": [_("%(winner)s is home again: the capital is back in its founder's hands.")],
        "outnumbered": [
            _("The numbers were against it: %(fewer)s points to %(more)s."),
            _("And that with %(fewer)s points against %(more)s."),
        ],
        "upset": [
            _("Few would have bet on it, with %(winner)s in place %(low)s and %(loser)s in place %(high)s."),
            _("So much for the table, which had %(loser)s %(gap)s higher."),
        ],
        "main": [
            _("The main banner of %(loser)s was left in the mud."),
            _("The blow landed on the main banner itself, and such things break ties."),
            _("%(loser)s had staked the main banner on it."),
        ],
        "aided": [_("%(ally)s had honoured the alliance, and sent reinforcements.")],
        "maiden": [
            _("It was the first victory of the campaign for %(winner)s."),
            _("%(winner)s had waited until round %(round)s to taste victory."),
        ],
        "rematch": [
            _("They had last met in round %(earlier)s."),
            _("There were scores to settle from round %(earlier)s."),
        ],
        "scenario": [_("The scenario was “%(scenario)s”.")],
    }
