"""The text of BattleScribe, New Recruit and the publishers' apps. Every list here is invented."""

import pytest

from estandarte.formats.armies import read_army
from estandarte.formats.errors import BadInput
from tests.formats.samples import SECRET

LISTS = {
    "battlescribe": """
++ Host (Reed Kingdom) [9 PL, 1,100pts] ++

+ Configuration +

Battle Size: Skirmish

+ Characters +

Reed Marshal [4 PL, 700pts, -1CP]
. Magic items [60pts]: Moon Blade [60pts]

+ Core +

Reed Guard [150pts]
. 14x Guardsman: 14x Pike
. Guard Captain: Pike

Heron Riders [250pts]: Lance, 5x Rider

++ Total: [9 PL, 1,100pts] ++

Created with BattleScribe (https://battlescribe.net)
""",
    "new recruit's headings": """
Reed Kingdom - Host - [1100 pts]

# ++ Main Force ++ [1100 pts]
## Characters [700 pts]
Reed Marshal [700 pts]: Moon Blade [60 pts]

## Core [400 pts]
Reed Guard [150 pts]:
• 14x Guard [10 pts]: Pike
• 1x Captain [10 pts]: Pike
Heron Riders [250 pts]:
• 5x Rider: Lance
""",
    "new recruit's points first": """
Reed Kingdom
700 - Reed Marshal, Moon Blade, General
150 - 15 Reed Guard, Pike
  • 1x Guard
250 - 5 Heron Riders, Lance
1100
""",
    "new recruit's tournament": """
++++++++++++++++++++
+ FACTION KEYWORD: Reed Kingdom
+ TOTAL ARMY POINTS: 1100pts
++++++++++++++++++++

Char1: 1x Reed Marshal (700 pts)
Enhancement: Moon Blade (+60 pts)

15x Reed Guard (150 pts)
• 15x Pikeman
    15 with Pike
5x Heron Riders (250 pts): 5 with Lance

Created with newrecruit.eu v35.80
""",
    "an app with models": """
Marsh host (1100 points)

Reed Kingdom
Great Battle (2.000 points)

CHARACTERS

Reed Marshal (700 points)
  • Enhancement: Moon Blade

BATTLELINE

Reed Guard (150 points)
  • 1x Captain
     ◦ 1x Pike
  • 14x Pikeman
     ◦ 14x Pike

Heron Riders (250 points)
  • 5x Outrider
    • 5x Lance

Exported with App Version: v1.0.0 (119), Data Version: v780
""",
    "an app with regiments": """
Host 2 1100/2000 pts
Reed Kingdom
Drops: 1

General's Regiment
Reed Marshal (700) (Paco)
• Moon Blade - (60) Points
15 x Reed Guard (150)
• Pike
Auxiliary Units
5 x Heron Riders (250)*
- Lance
Created with Warhammer Age of Sigmar: The App
App: v1.0.0 (1) | Data: v1
""",
}
PASTED = {
    "clean": str,
    "from Windows": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "from a chat": lambda text: f"```{text}```",
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
}


def summary(text):
    return [(unit.name, unit.count, unit.points, unit.character) for unit in read_army(text).units]


@pytest.mark.parametrize("pasted", PASTED)
@pytest.mark.parametrize("name", LISTS)
def test_every_programs_text_gives_the_same_army(name, pasted):
    army = read_army(text := PASTED[pasted](LISTS[name]))
    assert summary(text) == [
        ("Reed Marshal", 1, 700, True),
        ("Reed Guard", 15, 150, False),
        ("Heron Riders", 5, 250, False),
    ]
    assert [set(unit.equipment) - {"General"} for unit in army.units] == [{"Moon Blade"}, {"Pike"}, {"Lance"}]
    assert (army.points, army.stated_points, army.warnings) == (1100, 1100, ())


def test_a_price_may_stand_under_its_unit():
    text = (
        "Points Limit: 500 pts\nUnits\n\tReed Marshal (General)\n\t\tBattlefield Role: Leader\n"
        "\t\tPoints Cost: 100 pts\n\tReed Guard\n\t\tPoints Cost: 150 pts\nTotal Points: 250 pts"
    )
    assert summary(text) == [("Reed Marshal", 1, 100, True), ("Reed Guard", 1, 150, False)]


def test_what_the_whole_army_pays_for_counts():
    army = read_army("Host 150/500 pts\nSpell Lore - Mist (20 Points), Rain and Fog (30 Points)\n\nMarshal (100)")
    assert [unit.points for unit in army.units] == [20, 30, 100]
    assert army.warnings == ()


def test_a_list_that_lost_a_unit_says_so():
    army = read_army(LISTS["battlescribe"].replace("Heron Riders [250pts]", "Heron Riders"))
    assert army.warnings[-1] == "The units add up to 850 points, but the list says 1100."


@pytest.mark.parametrize(
    "lines",
    [
        f". Rules: {SECRET}",
        f". Categories: {SECRET}\n. . {SECRET}",
        f"Rules: {SECRET}",
        f"Profiles:\n. {SECRET}",
        f'. {SECRET}: M:6"|WS:3+|S:4',
        f". Weapon: {SECRET}: Range:Melee",
        f"• {SECRET}: this model saves on a 4+",
        f"• {SECRET}. It may move again.",
        f"• {SECRET} 4 3 3 4 1",
        f"{SECRET}: never flees",
        f"{SECRET} never flees",
        f"\nSelection Rules\n{SECRET} (12)",
    ],
)
def test_no_rule_or_profile_under_a_unit_is_kept(lines):
    army = read_army(f"+ Core +\n\nReed Guard [150pts]: Pike\n{lines}\n\nCreated with BattleScribe")
    assert [unit.equipment for unit in army.units] == [("Pike",)]
    assert SECRET not in repr(army)


def test_a_builders_text_with_no_points_is_refused_and_not_kept_as_typed():
    with pytest.raises(BadInput, match="Export it again with its points"):
        read_army(f"+ Core +\n\nReed Guard: Pike\n. Rules: {SECRET}\n\nCreated with BattleScribe")
