"""The parts of a half-played league's position, and what is wrong with one, in words."""

from estandarte.campaign.half_played import Founders
from estandarte.campaign.kinds import Kind
from estandarte.campaign.ruleset import BannerKind, ConstructionKind, Ruleset
from estandarte.i18n import _
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.kind_names import name_of
from estandarte.narration.campaign.refusals import explain_refusal
from estandarte.narration.campaign.voice import Voice
from estandarte.refusal import Refusal


def kind_list_label(kind: Kind, rules: Ruleset) -> tuple[str, str]:
    """A label and a hint for the list of squares that have it."""
    name = name_of(kind, rules)
    if isinstance(kind, BannerKind) and kind == rules.main_banner:
        return terms.capitalised(name.text), _("Leave it empty if it is at home.")
    return terms.capitalised(name.plural), _("Besides the home city.") if kind is ConstructionKind.CITY else ""


def explain_position(refusal: Refusal, founders: Founders, voice: Voice) -> str:
    text = explain_refusal(refusal, voice)
    rivals = (founders.get(str(refusal.details.get(role))) for role in ("general", "other"))
    if refusal.code == "square_taken" and any(one and one.home == refusal.details["square"] for one in rivals):
        return text + " " + _("If a home city has fallen, mark it as lost in its first owner’s position.")
    return text
