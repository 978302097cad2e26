"""What a director does to a sketch. Each `apply` gives a new one, or refuses.

An edit names a region by its pin, since numbers shift when another tab removes one. One that arrives twice, as after a
lost answer, changes nothing more.
"""

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from estandarte.campaign.places import figures_of
from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.homes import place_homes
from estandarte.cartography.sketch import Pair, Region, Sketch
from estandarte.cartography.svg import Point
from estandarte.refusal import Refusal


class _Edit(Struct, frozen=True, tag_field="edit", forbid_unknown_fields=True):
    pass


class AddPin(_Edit, frozen=True, tag="add"):
    pin: Point

    def apply(self, sketch: Sketch, rules: Ruleset) -> Sketch:
        if sketch.find(self.pin):
            return sketch
        return _with_room(replace(sketch, regions=(*sketch.regions, Region(self.pin))), self.pin, sketch, rules)


class MovePin(_Edit, frozen=True, tag="move"):
    pin: Point
    to: Point

    def apply(self, sketch: Sketch, rules: Ruleset) -> Sketch:
        if sketch.find(self.to):
            return sketch
        number = sketch.number_at(self.pin)
        moved = sketch.with_region(number, replace(sketch.numbered[number], pin=self.to))
        if _holder(sketch, self.to) == number:
            return moved
        return _with_room(moved.with_outlines({number: ()}), self.to, sketch, rules)


class RemovePin(_Edit, frozen=True, tag="remove"):
    pin: Point

    def apply(self, sketch: Sketch, rules: Ruleset) -> Sketch:
        if (gone := sketch.find(self.pin)) is None:
            return sketch

        def renumbered(pairs: tuple[Pair, ...]) -> tuple[Pair, ...]:
            return tuple((a - (a > gone), b - (b > gone)) for a, b in pairs if gone not in (a, b))

        return Sketch(
            sketch.size,
            sketch.regions[: gone - 1] + sketch.regions[gone:],
            tuple((number - (number > gone), corners) for number, corners in sketch.reshaped if number != gone),
            renumbered(sketch.linked),
            renumbered(sketch.unlinked),
        )


class SetBorder(_Edit, frozen=True, tag="border"):
    pin: Point
    other: Point
    linked: bool

    def apply(self, sketch: Sketch, rules: Ruleset) -> Sketch:
        one, other = sketch.find(self.pin), sketch.find(self.other)
        if one is None or other is None:
            raise Refusal("border_to_no_pin")
        pair = {(min(one, other), max(one, other))}
        linked, unlinked = set(sketch.linked) - pair, set(sketch.unlinked) - pair
        (linked if self.linked else unlinked).update(pair)
        return replace(sketch, linked=tuple(sorted(linked)), unlinked=tuple(sorted(unlinked)))


class MoveCorner(_Edit, frozen=True, tag="corner"):
    """In every region that has it, so that neighbours still meet. With no `to`, the corner is taken out."""

    corner: Point
    to: Point | None = None

    def apply(self, sketch: Sketch, rules: Ruleset) -> Sketch:
        outlines = sketch.outlines() if sketch.regions else {}
        sharing = {number: ring for number, ring in outlines.items() if self.corner in ring}
        if not sharing:
            raise Refusal("corner_gone")
        if self.to is None and len(sharing) > 2:
            raise Refusal("corner_shared")
        moved = {self.corner: self.to}
        return sketch.with_outlines(
            {number: tuple(filter(None, (moved.get(at, at) for at in ring))) for number, ring in sharing.items()}
        )


class BendSide(_Edit, frozen=True, tag="bend"):
    """A new corner between two others, for the regions on both sides."""

    side: tuple[Point, Point]
    to: Point

    def apply(self, sketch: Sketch, rules: Ruleset) -> Sketch:
        bent = {
            number: (*ring[:index], self.to, *ring[index:])
            for number, ring in (sketch.outlines() if sketch.regions else {}).items()
            for index, corner in enumerate(ring)
            if {ring[index - 1], corner} == set(self.side)
        }
        if not bent:
            raise Refusal("corner_gone")
        return sketch.with_outlines(bent)


class ResetOutline(_Edit, frozen=True, tag="reset"):
    """Its neighbours' too, or the borders that they share with it would stay as they are."""

    pin: Point

    def apply(self, sketch: Sketch, rules: Ruleset) -> Sketch:
        number = sketch.number_at(self.pin)
        return sketch.with_outlines(dict.fromkeys((number, *sketch.geometry.touching(number)), ()))


class DescribeRegion(_Edit, frozen=True, tag="describe"):
    """Only what is given changes, so two tabs overwrite each other only in the very same field."""

    pin: Point
    name: str | UnsetType = UNSET
    note: str | UnsetType = UNSET
    renown: int | UnsetType = UNSET
    income: int | UnsetType = UNSET
    terrain: str | UnsetType = UNSET

    def apply(self, sketch: Sketch, rules: Ruleset) -> Sketch:
        number = sketch.number_at(self.pin)
        region = sketch.numbered[number]
        details = {"name": self.name, "note": self.note, "renown": self.renown, "income": self.income}
        place = replace(region.place, **{key: value for key, value in details.items() if value is not UNSET})
        known = (terrain.value for terrain in rules.terrains if terrain.value == self.terrain)
        return sketch.with_region(number, replace(region, place=place, terrain=next(known, region.terrain)))


class SetHome(_Edit, frozen=True, tag="home"):
    pin: Point
    is_home: bool
    owner: int | None = None

    def apply(self, sketch: Sketch, rules: Ruleset) -> Sketch:
        number, owner = sketch.number_at(self.pin), self.owner if self.is_home else None
        others = (replace(region, owner=None) if region.owner == owner else region for region in sketch.regions)
        home = replace(sketch.numbered[number], is_home=self.is_home, owner=owner)
        return replace(sketch, regions=tuple(others)).with_region(number, home)


class SpreadHomes(_Edit, frozen=True, tag="spread"):
    """In place of all those that there were, given ones too."""

    count: int
    seed: int = 0

    def apply(self, sketch: Sketch, rules: Ruleset) -> Sketch:
        if not sketch.regions:
            raise Refusal("not_enough_land", land=0, homes=self.count)
        homes = place_homes(sketch.board(rules), self.count, self.seed, figures_of(sketch.places))
        regions = (replace(region, is_home=number in homes, owner=None) for number, region in sketch.numbered.items())
        return replace(sketch, regions=tuple(regions))


SketchEdit = (
    AddPin
    | MovePin
    | RemovePin
    | SetBorder
    | MoveCorner
    | BendSide
    | ResetOutline
    | DescribeRegion
    | SetHome
    | SpreadHomes
)


def edited(sketch: Sketch, edit: SketchEdit, rules: Ruleset) -> Sketch:
    changed = edit.apply(sketch, rules)
    changed.check(rules)
    return changed


def _holder(sketch: Sketch, point: Point) -> int | None:
    """The reshaped region that covers the point, if one does."""
    if not sketch.reshaped:
        return None
    geometry = sketch.geometry
    spot = point[0] * geometry.width / sketch.size[0], point[1] * geometry.height / sketch.size[1]
    return next((number for number, _corners in sketch.reshaped if geometry.holds(number, spot)), None)


def _with_room(sketch: Sketch, pin: Point, before: Sketch, rules: Ruleset) -> Sketch:
    """A pin inside another's outline would have no land, so it gets an outline too: the one its pin would give it."""
    if _holder(before, pin) is None:
        return sketch
    number, plain = sketch.number_at(pin), replace(sketch, reshaped=())
    plain.check(rules)
    return sketch.with_outlines({number: plain.outlines()[number]})
