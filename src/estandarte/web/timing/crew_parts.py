"""The parts of a crew. A path such as `models/0/actions/1` names one, and `models/new-one` one to add."""

from collections.abc import Mapping
from typing import Any, NamedTuple, get_args

import msgspec
from django.http import Http404
from msgspec.structs import asdict, replace

from estandarte.refusal import Refusal
from estandarte.timing import crews
from estandarte.timing.crews import Crew, check_crew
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


class PartLevel(NamedTuple):
    """One part on the way down from the crew. `part` is None for one that is being added."""

    kind: type[crews.Data]
    part: Any
    path: PartPath = ()

    @property
    def values(self) -> dict[str, object]:
        """Its own fields, without the parts that it holds."""
        return {key: value for key, value in asdict(self.part).items() if key not in HOLDS} if self.part else {}

    def with_values(self, values: Mapping[str, object]) -> Any:
        empty = {key: () for key in self.kind.__struct_fields__ if key in HOLDS}
        return replace(self.part, **values) if self.part else self.kind(**values, **empty)


def find_part(crew: Crew | None, path: PartPath) -> list[PartLevel]:
    """The path is pairs: a list's key, then an index in it, or the kind of part to add to it."""
    if crew is None or len(path) % 2:
        raise Http404
    levels = [PartLevel(Crew, crew)]
    for key, step in zip(path[::2], path[1::2], strict=True):
        above = levels[-1]
        if key not in HOLDS or not hasattr(above.part, key):
            raise Http404
        known = {level.path[-1]: level for level in parts_in(above, key)}
        end = (*above.path, key, str(len(known)))
        known |= {step_to_add(kind): PartLevel(kind, None, end) for kind in HOLDS[key]}
        if step not in known:
            raise Http404
        levels.append(known[step])
    return levels


def parts_in(level: PartLevel, key: str) -> list[PartLevel]:
    parts = enumerate(getattr(level.part, key))
    return [PartLevel(type(part), part, (*level.path, key, str(index))) for index, part in parts]


def step_to_add(kind: type[crews.Data]) -> str:
    return f"new-{kind.__struct_config__.tag or 'one'}"


def crew_with(levels: list[PartLevel], part: Any) -> Crew:
    """The crew with the last level's part replaced, added, or left out if it is None."""
    for above, level in zip(levels[-2::-1], levels[::-1], strict=False):
        key, index = level.path[-2], int(level.path[-1])
        parts = list(getattr(above.part, key))
        parts[index : index + 1] = [] if part is None else [part]
        if len(parts) > (limit := crews.MAX_MODELS if above.kind is Crew else crews.MAX_PARTS):
            raise Refusal("too_many", limit=limit)
        part = replace(above.part, **{key: tuple(parts)})
    if not part.models:
        raise Refusal("no_models")
    check_crew(crew := msgspec.convert(msgspec.to_builtins(part), Crew))
    return crew


def fields_version(levels: list[PartLevel]) -> str:
    """Deleting a part moves those after it, so a version also says whose part this is."""
    owners = [level.values.get("name", level.values) for level in levels[:-1]]
    return version_of(owners, levels[-1].values)


def contents_version(levels: list[PartLevel]) -> str:
    return version_of(fields_version(levels), levels[-1].part)
