"""What a place in a document should have held, in the reader's language. msgspec says it in English, to programmers."""

from typing import Any

from msgspec import inspect

from estandarte.formats.text import excerpt
from estandarte.i18n import _


def mismatch(value: object, shape: Any) -> str | None:
    """Why `value` is not a `shape`, given that each of its parts is sound. None if the shape alone cannot say."""
    kind = inspect.type_info(shape)
    kinds = [one for one in getattr(kind, "types", [kind]) if not isinstance(one, inspect.NoneType)]
    if len(kinds) > 1 and isinstance(value, list | dict):  # the fault may be inside, where nobody has looked
        return None
    if isinstance(value, dict) and isinstance(kinds[0], inspect.StructType):
        return _missing_key(value, kinds[0])
    wanted = [_wanted(one) for one in kinds]
    if not all(wanted):
        return None
    return _("expected %(wanted)s, and found %(found)s") % {"wanted": _(" or ").join(wanted), "found": _found(value)}


def _missing_key(value: dict[str, object], kind: inspect.StructType) -> str | None:
    missing = (field.encode_name for field in kind.fields if field.required and field.encode_name not in value)
    return next((_("the key “%(key)s” is missing") % {"key": key} for key in missing), None)


def _wanted(kind: inspect.Type) -> str:
    match kind:
        case inspect.BoolType():
            return _("true or false")
        case inspect.IntType(ge=least, le=most, gt=None, lt=None):
            return _("a whole number") + _between(least, most)
        case inspect.LiteralType(values=values):
            return _(" or ").join(map(str, values))
        case inspect.StrType(pattern=str(pattern)):
            return _("text of the form %(pattern)s") % {"pattern": pattern}
        case inspect.StrType(min_length=least, max_length=most):
            return _("text") + _length(least, most)
        case inspect.TupleType(item_types=items):
            return _("a list of %(count)d") % {"count": len(items)}
        case inspect.CollectionType(min_length=least, max_length=most):
            return _("a list") + _length(least, most)
        case inspect.DictType(min_length=least, max_length=most):
            return _("keys with values") + _length(least, most)
        case inspect.StructType(array_like=False):
            return _("keys with values")
    return ""


def _between(least: int | None, most: int | None) -> str:
    if least is None:
        return "" if most is None else _(" up to %(most)d") % {"most": most}
    if most is None:
        return _(" from %(least)d up") % {"least": least}
    return _(" from %(least)d to %(most)d") % {"least": least, "most": most}


def _length(least: int | None, most: int | None) -> str:
    return _(" with a length%(between)s") % {"between": bounds} if (bounds := _between(least, most)) else ""


def _found(value: object) -> str:
    if value is None or value == "":
        return _("nothing")
    if isinstance(value, list):
        return _("a list of %(count)d") % {"count": len(value)}
    if isinstance(value, dict):
        return _("keys with values")
    if isinstance(value, str):
        return _("the text “%(text)s”") % {"text": excerpt(value)}
    return str(value).lower() if isinstance(value, bool) else excerpt(str(value))
