from tests.access.world import OWNER
from tests.forms.case import Case, Unversioned, league_page

EDITOR = league_page("edit_army", "g1", 1)
FORGING = {"first": "Ámbar", "first_value": 10, "second": "Azabache", "second_value": 15, "grade": "artisan"}
PASTED = "++ Characters [100 pts] ++\n\nCapitán [100 pts]\n- General\n"

CASES = [
    Case(
        "league:edit_army",
        OWNER,
        EDITOR,
        {"form-1-equipment": "Maza de plomo"},
        {"form-1-name": "Nuño el Tuerto", "form-3-name": "Arqueros"},
        having="link",
        typed="Nuño el Tuerto",
        now="Maza de plomo",
    ),
    Case(
        "league:edit_army",
        OWNER,
        EDITOR,
        Unversioned("it only fills in the editor"),
        {"pasted": PASTED, "import": "yes"},
        having="pasted",
        typed="Capitán",
        stores=False,
    ),
    Case(
        "league:edit_battle_list",
        OWNER,
        league_page("edit_battle_list", 1, 1, "g1"),
        {"form-1-equipment": "Maza de plomo"},
        {"form-1-name": "Nuño el Tuerto", "form-3-name": "Arqueros"},
        having="link",
        typed="Nuño el Tuerto",
        now="Maza de plomo",
        at="battle",
    ),
    Case(
        "league:forge",
        OWNER,
        league_page("forge", "g1"),
        FORGING | {"name": "Luna"},
        FORGING | {"name": "Sol de invierno"},
        typed="Sol de invierno",
    ),
    Case("league:choose_quest", OWNER, league_page("company", "g1"), {"quest": "realm"}, {"quest": "blood"}),
    Case(
        "league:choose_reward",
        OWNER,
        league_page("fighter", "g1", "spears"),
        {"achievement": "unbroken"},
        {"achievement": "spearhead"},
        having="choice=activate",
        at="closed",
    ),
]
