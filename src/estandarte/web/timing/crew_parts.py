"""The parts of a crew. A path such as `models/0/actions/1` names one, and `models/new-one` one to add.

A part keeps its number for good. Parts are only added at the end of a list, and a deleted one's number is skipped.
"""

from collections.abc import Iterator, Mapping
from itertools import count, islice
from typing import Any, NamedTuple, get_args

import msgspec
from django.http import Http404
from django.utils.translation import gettext as _
from msgspec.structs import asdict, replace

from estandarte.refusal import Refusal
from estandarte.timing import crews
from estandarte.timing.crews import Crew, check_crew
from estandarte.web.rejections import ActionRejected
from estandarte.web.timing.visitor import SavedCrew
from estandarte.web.versions import version_of

PartPath = tuple[str, ...]

# The keys that hold other parts, and of which kinds.
HOLDS: dict[str, tuple[type[crews.Data], ...]] = {
    "models": (crews.Model,),
    "conditions": (crews.Condition,),
    "actions": (crews.Action,),
    "triggers": (crews.Trigger,),
    "abilities": (crews.Ability,),
    "failing": get_args(crews.PlainEffect),
    **dict.fromkeys(("steps", "effects", "upkeep"), get_args(crews.Effect)),
}


class PartGone(ActionRejected):
    """`above` is the nearest part that is still there, or None if the crew is not."""

    def __init__(self, reason: str, above: PartPath | None) -> None:
        super().__init__(reason)
        self.above = above


class PartLevel(NamedTuple):
    """One part on the way down from the crew. `part` is None for one that is being added."""

    saved: SavedCrew
    kind: type[crews.Data]
    part: Any
    path: PartPath = ()
    position: int = 0  # in its list

    @property
    def values(self) -> dict[str, object]:
        """Its own fields, without the parts that it holds."""
        return {key: value for key, value in asdict(self.part).items() if key not in HOLDS} if self.part else {}

    def with_values(self, values: Mapping[str, object]) -> Any:
        empty = {key: () for key in self.kind.__struct_fields__ if key in HOLDS}
        return replace(self.part, **values) if self.part else self.kind(**values, **empty)


def find_part(saved: SavedCrew | None, path: PartPath, version: str | None = None) -> list[PartLevel]:
    """The path is pairs: a list's key, then a number in it, or the kind of part to add to it.

    A form's `version` says which crew it was drawn for.
    """
    if version is not None and (saved is None or saved.identity != version.rpartition(":")[0]):
        raise PartGone(_("That crew has been deleted or has moved, so nothing was changed."), None)
    if saved is None or len(path) % 2:
        raise Http404
    levels = [PartLevel(saved, Crew, saved.crew)]
    for key, step in zip(path[::2], path[1::2], strict=True):
        above = levels[-1]
        if key not in HOLDS or not hasattr(above.part, key):
            raise Http404
        if "/".join((*above.path, key, step)) in saved.deleted:
            raise PartGone(_("That part of the crew has been deleted. This is what is left."), above.path)
        known = {level.path[-1]: level for level in parts_in(above, key)}
        end = next(islice(_paths_in(above, key), len(known), None))
        known |= {step_to_add(kind): PartLevel(saved, kind, None, end, len(known)) for kind in HOLDS[key]}
        if step not in known:
            raise Http404
        levels.append(known[step])
    return levels


def parts_in(level: PartLevel, key: str) -> list[PartLevel]:
    parts = enumerate(zip(getattr(level.part, key), _paths_in(level, key), strict=False))
    return [PartLevel(level.saved, type(part), part, path, position) for position, (part, path) in parts]


def _paths_in(level: PartLevel, key: str) -> Iterator[PartPath]:
    paths, deleted = ((*level.path, key, str(number)) for number in count()), set(level.saved.deleted)
    return (path for path in paths if "/".join(path) not in deleted)


def step_to_add(kind: type[crews.Data]) -> str:
    return f"new-{kind.__struct_config__.tag or 'one'}"


def crew_with(levels: list[PartLevel], part: Any) -> SavedCrew:
    """The crew with the last level's part replaced, added, or left out if it is None."""
    for above, level in zip(levels[-2::-1], levels[::-1], strict=False):
        key, index = level.path[-2], level.position
        parts = list(getattr(above.part, key))
        parts[index : index + 1] = [] if part is None else [part]
        if len(parts) > (limit := crews.MAX_MODELS if above.kind is Crew else crews.MAX_PARTS):
            raise Refusal("too_many", limit=limit)
        part = replace(above.part, **{key: tuple(parts)})
    if not part.models:
        raise Refusal("no_models")
    check_crew(crew := msgspec.convert(msgspec.to_builtins(part), Crew))
    return levels[0].saved._replace(crew=crew)


def without_part(levels: list[PartLevel]) -> SavedCrew:
    if levels[-1].part is None:
        raise Http404
    saved, gone = crew_with(levels, None), "/".join(levels[-1].path)
    return saved._replace(deleted=(*(path for path in saved.deleted if not path.startswith(f"{gone}/")), gone))


def fields_version(levels: list[PartLevel]) -> str:
    return f"{levels[0].saved.identity}:{version_of(levels[-1].values)}"


def contents_version(levels: list[PartLevel]) -> str:
    return f"{levels[0].saved.identity}:{version_of(levels[-1].part)}"
