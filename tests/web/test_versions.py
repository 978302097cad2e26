from estandarte.web.versions import version_of


def test_a_version_follows_what_is_held_by_square_and_not_its_order():
    assert version_of({2: "city", 10: "dock"}) == version_of({10: "dock", 2: "city"}) != version_of({2: "city"})
