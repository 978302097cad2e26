"""What a general is told before ordering a charge."""

from typing import NamedTuple

from estandarte.campaign.charge_preview import ChargePreview
from estandarte.i18n import _
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.forces import forces
from estandarte.narration.campaign.voice import Voice


class ChargeWords(NamedTuple):
    defence: str
    prize: str
    sides: list[tuple[str, list[tuple[str, int]]]]  # each general, with the lines that make their points


def describe_charge(preview: ChargePreview, voice: Voice) -> ChargeWords:
    ours, theirs = preview.battle.sides
    defence = _("%(general)s defends with %(theirs)s points, against your %(ours)s.")
    defence %= {"general": voice.general(theirs.general), "theirs": theirs.points, "ours": ours.points}
    sides = [(voice.general(side.general), forces(side, voice)) for side in (theirs, ours)]
    return ChargeWords(defence, _prize(preview, voice), sides)


def _prize(preview: ChargePreview, voice: Voice) -> str:
    if preview.taken is None:
        return _("A win takes no land.")
    land = _("A win takes %(places)s.") % {"places": voice.places(preview.taken.squares)}
    if not preview.captured:
        return land
    works = terms.listed(terms.construction(each.kind, voice.state.rules) for each in preview.captured)
    return terms.sentences(land, _("You capture: %(constructions)s.") % {"constructions": works})
