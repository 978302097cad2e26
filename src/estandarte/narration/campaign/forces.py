"""What a side brings to a battle."""

from estandarte.campaign.state import Side
from estandarte.i18n import _
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.round_events import event_label
from estandarte.narration.campaign.voice import Voice


def forces(side: Side, voice: Voice) -> list[tuple[str, int]]:
    """The lines that make a side's points."""
    rules, lines = voice.state.rules, []
    if side.support:
        lines.append((_("Support: %(banner)s") % {"banner": voice.banner(side.support)}, rules.support_points))
    if side.reinforcement:
        lender = voice.whose_banner(side.reinforcement)
        lines.append((_("Reinforcements: %(banner)s") % {"banner": lender}, rules.reinforcement_points))
    lines += [(event_label(title), points) for title, points in side.events]
    if side.lots:
        lines.append((_("Extra points"), side.lots * rules.extra_points))
    core = [terms.capitalised(voice.banner(side.banner))] if side.banner else []
    if side.garrison:
        core.append(_("Garrison (%(construction)s)") % {"construction": terms.construction(side.garrison, rules)})
    return [(" + ".join(core) or _("Army"), side.points - sum(points for _label, points in lines)), *lines]
