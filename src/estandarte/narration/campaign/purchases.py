"""Extra points and gifts in words: their rules, settings and refusals."""

from collections.abc import Iterator

from estandarte.campaign.citations import Rule
from estandarte.i18n import _
from estandarte.narration.campaign.option_labels import Option


def purchase_rules() -> Iterator[tuple[Rule, str, str]]:
    yield (
        Rule.EXTRA_POINTS,
        _("Extra points"),
        _(
            "Until a battle has a result, each side may buy extra points for it in lots of %(extra_points)s, up to "
            "%(lots_per_battle)s. The first lot costs %(lot_cost)s, and each further one costs that much more than the "
            "last. Purchases are public and final, but are refunded if the game is not played."
        ),
    )
    yield (
        Rule.GIFTS,
        _("Gifts"),
        _(
            "An active general may give resources to generals on the same side, up to %(gift_limit)s in all in each "
            "round. A gift is public, arrives at once and cannot be taken back."
        ),
    )


def purchase_options() -> dict[str, Option]:
    return {
        "extra_points": Option(
            _("Army points in each lot on sale for a battle"),
            _("With 0, none are sold. They give a full treasury something to buy."),
        ),
        "lot_cost": Option(_("Price of the first lot"), _("The second costs twice that, and the third three times.")),
        "lots_per_battle": Option(_("Most lots for a side in a battle"), ""),
        "gift_limit": Option(
            _("Resources that a general may give away in a round"),
            _("With 0 there are no gifts. They go only to generals on the same side."),
        ),
    }


def purchase_refusal_texts() -> dict[str, str]:
    return {
        "lot_count": _("A side buys from 1 to %(limit)s lots of extra points for a battle."),
        "gift_to_stranger": _("Gifts go only to generals on your side, and %(general)s is not."),
        "gift_size": _("A gift is at least 1, and you may give %(limit)s in a round. Left to give: %(left)s."),
        "inactive_treasury": _("%(general)s is inactive. The director can reactivate the faction."),
        "treasury_too_small": _("It costs %(needed)s resources, and the treasury has %(available)s to spare."),
    }
