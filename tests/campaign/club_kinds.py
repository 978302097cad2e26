"""A club's rules with kinds of its own, of every gender, and a map that uses them."""

from estandarte.campaign.kinds import Going
from estandarte.campaign.ruleset import Ruleset, TerrainRules
from estandarte.formats.rulesets import amended

FIGURES = {"cost": 2, "rounds": 1, "garrison": 0, "defences": 0, "income": 1, "renown": 1}
TROOPS = {"points": 1000, "budget": 5, "difficult_cost": 2}
SWAMP = TerrainRules("s", Going.DIFFICULT)

KINDS = {
    "terrains": {
        "swamp": {"letter": "s", "going": "difficult", "name": {"es": "ciénaga", "en": "swamp"}, "icon": "swamp"},
        "wastes": {"letter": "y", "going": "easy", "name": {"es": "yermo", "en": "wastes"}},
        "chasm": {"letter": "x", "going": "impassable", "name": {"es": "abismo"}},
        "sludge": {"letter": "l", "going": "water", "name": {"es": "lodo", "en": "sludge"}},
    },
    "constructions": {
        "mine": FIGURES | {"name": {"es": "mina", "en": "mine"}, "built_on": ["mountain", "swamp"], "icon": "mine"},
        "bunker": FIGURES | {"name": {"es": "búnker", "en": "bunker"}, "garrison": 500, "traits": ["zone", "refuge"]},
        "hive": FIGURES | {"name": {"es": "colmena", "en": "hive"}, "traits": ["settlement", "more_banners"]},
        "docks": FIGURES | {"name": {"es": "atarazanas", "en": "shipyards"}, "traits": ["embarking", "shore"]},
    },
    "banners": {
        "fleet": TROOPS | {"name": {"es": "flota", "en": "fleet"}, "icon": "ship"},
        "riders": TROOPS | {"name": {"es": "jinetes", "en": "riders"}, "traits": ["fast"]},
    },
}
ROWS = ("..ss.yy.m.", ".mss.yyx..", "..l..x.ss.", "y.ll...ss.", "yy..mm....", "..ss..yy.m")
HOMES = (1, 10, 51, 59, 35)


def club_rules(**changes):
    return amended(amended(Ruleset(), KINDS), changes)
