"""The parts of a half-played league's position, and what is wrong with one, in words."""

from estandarte.campaign.half_played import Founders
from estandarte.campaign.ruleset import BannerKind, ConstructionKind
from estandarte.i18n import _
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.refusals import explain_refusal
from estandarte.narration.campaign.voice import Voice
from estandarte.refusal import Refusal


def square_list_labels() -> dict[str, tuple[str, str]]:
    """A label and a hint for each list of squares."""
    return {
        "squares": (_("Squares held"), _("Land under a banner or a construction counts by itself.")),
        "main": (terms.capitalised(terms.banner(BannerKind.MAIN)), _("Leave it empty if it is at home.")),
        "secondary": (_("Secondary banners"), ""),
        "scout": (_("Scout banners"), ""),
        "artillery": (_("Artillery trains"), ""),
        **{kind.value: (terms.constructions(kind), "") for kind in ConstructionKind},
        "city": (terms.constructions(ConstructionKind.CITY), _("Besides the home city.")),
        "captured": (_("Which of them were captured"), _("Only those can be razed.")),
    }


def explain_position(refusal: Refusal, founders: Founders, voice: Voice) -> str:
    text = explain_refusal(refusal, voice)
    rivals = (founders.get(str(refusal.details.get(role))) for role in ("general", "other"))
    if refusal.code == "square_taken" and any(one and one.home == refusal.details["square"] for one in rivals):
        return text + " " + _("If a home city has fallen, mark it as lost in its first owner’s position.")
    return text
