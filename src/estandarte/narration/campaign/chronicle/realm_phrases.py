"""Ways to say what became of the realms."""

from estandarte.i18n import _
from estandarte.narration.campaign.chronicle.phrase_picker import Phrases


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
        "founded_by_name": [
            _("The maps have a new name: %(general)s has founded %(place)s."),
            _("%(general)s welcomed the first settlers to %(place)s."),
            _("%(general)s laid the last stone of %(place)s."),
        ],
        "settlement": [
            _("The maps need a new name %(where)s: %(general)s has founded %(work)s there."),
            _("Settlers arrived %(where)s, where %(general)s has finished %(work)s."),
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
