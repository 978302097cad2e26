"""Ways to say what became of realms, heroes and the race for the play-off."""

from estandarte.i18n import _
from estandarte.narration.campaign.chronicle.pen import Phrases


def realm() -> Phrases:
    return {
        "many": [_("%(count)s generals")],
        "expansion_shared": [_("The realms of %(general)s grew most, by %(squares)s each.")],
        "expansion_common": [_("Several realms grew by %(squares)s, and none by more.")],
        "shrinking_shared": [_("%(general)s came off worst, with a loss of %(squares)s each.")],
        "shrinking_common": [_("Several realms end the round %(squares)s poorer.")],
        "expansion": [
            _("No realm grew more than that of %(general)s, by %(squares)s."),
            _("The surveyors of %(general)s were the busiest, with a gain of %(squares)s."),
            _("%(general)s moved the boundary stones furthest, and gained %(squares)s."),
        ],
        "shrinking": [
            _("%(general)s paid the highest price, and ends the round %(squares)s poorer."),
            _("The realm that suffered most was that of %(general)s, which shrank by %(squares)s."),
        ],
        "occupied": [
            _("%(general)s took %(work)s from %(loser)s %(where)s."),
            _("%(loser)s lost %(work)s %(where)s to the troops of %(general)s."),
        ],
        "city": [
            _("Bells rang %(where)s, where %(general)s has finished a city."),
            _("The maps need a new name %(where)s: %(general)s has founded a city there."),
            _("%(general)s opened the gates of a new city %(where)s."),
        ],
        "built": [
            _("%(general)s finished %(work)s %(where)s"),
            _("%(general)s raised %(work)s %(where)s"),
            _("%(general)s laid the last stone of %(work)s"),
        ],
        "masons": [
            _("The masons earned their pay: %(clauses)s."),
            _("Behind the lines, %(clauses)s."),
            _("Not all was swordplay, for %(clauses)s."),
        ],
        "more_built": [_("Scaffolding also came down in the lands of %(generals)s.")],
        "begun": [
            _("Foundations are being dug in the lands of %(generals)s."),
            _("Carts of stone have been seen on the roads of %(generals)s."),
        ],
        "razed": [
            _("%(general)s put %(work)s to the torch %(where)s."),
            _("%(general)s pulled down %(work)s %(where)s."),
        ],
        "wrecked": [_("%(general)s wrecked the works on %(work)s that %(loser)s was building.")],
        "allied": [
            _("%(pair)s sealed an alliance."),
            _("Envoys came and went between %(pair)s, who are now allies."),
            _("%(pair)s shook hands, and their neighbours took note."),
        ],
        "rupture": [
            _("The alliance between %(pair)s is over."),
            _("%(pair)s no longer share a table: their pact has ended."),
        ],
        "raised": [
            _("Fresh colours fly over the camps of %(generals)s."),
            _("The levy was called in the lands of %(generals)s, and new troops took up a banner."),
        ],
        "dissolved": [_("Colours were furled for good in the ranks of %(generals)s.")],
        "silent": [_("Silence has fallen on the lands of %(generals)s.")],
        "returned": [_("The campfires are burning again in the lands of %(generals)s.")],
    }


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
        "tied": [
            _(
                "The map has had its say, but could not separate %(generals)s: the director must choose who "
                "goes to the play-off."
            )
        ],
    }
