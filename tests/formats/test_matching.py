from estandarte.formats.armies import Unit
from estandarte.formats.armies.matching import match_units


def unit(name, count=10, points=100, *equipment):
    return Unit(name, count, points, "", False, equipment)


def test_units_of_one_name_pair_off_by_likeness_whatever_their_order():
    known = {"spears": [unit("Tropas", 20, 140, "Lanzas")], "bows": [unit("Tropas", 10, 80, "Arcos")]}
    imported = [unit("Tropas", 5, 40), unit("TROPAS", 12, 96, "arcos"), unit("Tropas", 25, 175, "Lanzas", "Escudos")]
    assert match_units(known, imported) == [None, "bows", "spears"]


def test_a_unit_is_known_by_any_of_its_names_and_continued_once():
    known = {"urraca": [unit("Capitán"), unit("Urraca")]}
    assert match_units(known, [unit("Urraca"), unit("Capitan", 1), unit("Mago")]) == ["urraca", None, None]


def test_identical_units_keep_their_order():
    known = {"second": [unit("Cañón")], "first": [unit("Cañón")]}
    assert match_units(known, [unit("Cañón")] * 2) == ["second", "first"]
