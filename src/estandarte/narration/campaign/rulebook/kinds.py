"""The parts of the rules that name terrains, constructions and banners, in a league's own words."""

from estandarte.campaign.kinds import ConstructionTrait, Going
from estandarte.campaign.ruleset import BannerKind, ConstructionKind, Ruleset
from estandarte.i18n import _
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.kind_labels import describe_kind
from estandarte.narration.campaign.kind_names import any_of, name_of


def kind_phrases(rules: Ruleset) -> dict[str, str]:
    """By placeholder. A typed name reaches an article only as one of these values, so it can hold a % sign."""
    having = {trait: any_of(kinds, rules) for trait, kinds in rules.constructions_with.items()}
    return {
        "zoned": having[ConstructionTrait.ZONE],
        "refuges": having[ConstructionTrait.REFUGE],
        "embarking": having[ConstructionTrait.EMBARKING],
        "weighty": having[ConstructionTrait.MORE_BANNERS],
        "settlement": having[ConstructionTrait.SETTLEMENT],
        "goings": _goings(rules),
        "incomes": _for_each(rules, "income"),
        "renowns": _for_each(rules, "renown"),
        "banner_kinds": " ".join(_banner(kind, rules) for kind in rules.banners),
        **{f"{kind}_article": _construction(kind, rules) for kind in ConstructionKind},
    }


def _goings(rules: Ruleset) -> str:
    def named(*goings: Going) -> str:
        return terms.listed(terms.terrain(kind, rules) for kind, row in rules.terrains.items() if row.going in goings)

    text = _("Easy going: %(easy)s. Difficult: %(difficult)s.")
    text %= {"easy": named(Going.EASY), "difficult": named(Going.DIFFICULT, Going.WATER)}
    if impassable := named(Going.IMPASSABLE):
        text += " " + _("Never entered or owned: %(impassable)s.") % {"impassable": impassable}
    return text


def _for_each(rules: Ruleset, column: str) -> str:
    return terms.listed(
        _("%(amount)s for %(construction)s") % {"amount": amount, "construction": name_of(kind, rules).indefinite}
        for kind, row in rules.constructions.items()
        if (amount := getattr(row, column))
    ) or _("nothing")


def _banner(kind: BannerKind, rules: Ruleset) -> str:
    fields = {"name": terms.capitalised(terms.banner(kind, rules)), "points": rules.banners[kind].points}
    return (_("%(name)s: %(points)s points.") % fields + f" {describe_kind(kind, rules)}").strip()


def _construction(kind: ConstructionKind, rules: Ruleset) -> str:
    row = rules.constructions[kind]
    sentences = [
        _("Cost: %(cost)s. Rounds of work: %(rounds)s.") % {"cost": row.cost, "rounds": row.rounds},
        _("Garrison: %(points)s points.") % {"points": row.garrison} if row.garrison else "",
        _("Defences: %(count)s.") % {"count": row.defences} if row.defences else "",
        describe_kind(kind, rules),
    ]
    return " ".join(filter(None, sentences))
