"""Keep the Spanish catalogues in step with the source.

tools/translations.py update AREA PATH...   add the messages under PATH that no area has, drop those no longer used
tools/translations.py fill AREA [PATH...]   the same, then take translations from a YAML or JSON mapping on stdin
tools/translations.py missing               list every message that has no Spanish

In the mapping, a key is the English (the singular of a plural, or "context|English"), and a value is the Spanish, or
[singular, plural]. What is still missing is printed in that form, ready to fill in.
"""

import argparse
import ast
import io
import json
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po
from django.utils.translation.template import templatize
from ruamel.yaml import YAML

from estandarte.locale.catalogue import FOLDER, SPANISH, is_translated, read

PACKAGE = FOLDER.parent
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
CALL = re.compile(r"_|n?p?gettext(_lazy|_noop)?")
LITERAL = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
TEMPLATE_CALL = re.compile(rf"\b(_|n?p?gettext)\(({LITERAL}(?:, {LITERAL})*)")

Messages = dict[str, Message]


def key_of(message: Message) -> str:
    english = message.id[0] if message.pluralizable else message.id
    return f"{message.context}|{english}" if message.context else english


def extract(paths: Iterable[Path]) -> Messages:
    found: Messages = {}
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            for name, texts in _calls(file):
                context = texts.pop(0) if "pgettext" in name else None
                plural = name.startswith("n")
                if len(texts) > plural:
                    message = Message(tuple(texts[:2]) if plural else texts[0], context=context)
                    if plural or key_of(message) not in found:
                        found[key_of(message)] = message
    return found


def _calls(file: Path) -> Iterator[tuple[str, list[str]]]:
    if file.suffix == ".py":
        for node in ast.walk(ast.parse(file.read_bytes(), file)):
            if isinstance(node, ast.Call):
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
                if CALL.fullmatch(name) and node.args and isinstance(node.args[0], ast.Constant):
                    values = [argument.value for argument in node.args if isinstance(argument, ast.Constant)]
                    yield name, [value for value in values if isinstance(value, str)]
    elif "templates" in file.parts and file.is_file():
        for name, literals in TEMPLATE_CALL.findall(templatize(file.read_text("utf-8"), origin=str(file))):
            yield name, list(ast.literal_eval(f"({literals},)"))


def read_areas() -> dict[str, Messages]:
    return {file.stem: {key_of(message): message for message in read(file)} for file in sorted(SPANISH.glob("*.po"))}


def write_area(area: str, messages: Messages) -> None:
    catalog = Catalog()
    for key in sorted(messages):
        message = messages[key]
        catalog.add(message.id, message.string, context=message.context).flags.clear()
    text = io.BytesIO()
    write_po(text, catalog, width=0, no_location=True, omit_header=True)
    (SPANISH / f"{area}.po").write_bytes(HEADER.encode() + text.getvalue().rstrip() + b"\n")


def update(area: str, paths: list[Path], spanish: dict[str, str | list[str]]) -> Messages:
    """Rewrite one area's file, and return its messages that still need Spanish."""
    areas, used = read_areas(), extract([PACKAGE])
    ours = {key: message for key, message in areas.pop(area, {}).items() if key in used and used[key].id == message.id}
    elsewhere = {key for messages in areas.values() for key, message in messages.items() if is_translated(message)}
    ours = {key: message for key, message in ours.items() if key not in elsewhere}
    for key in [*extract(paths), *spanish]:
        if key not in used:
            print(f"Not in the source: {key}", file=sys.stderr)
        elif key not in elsewhere:
            ours.setdefault(key, used[key])
    for key in spanish.keys() & ours.keys():
        words, plural = spanish[key], ours[key].pluralizable
        if not (isinstance(words, list) and len(words) == 2 if plural else isinstance(words, str)):
            sys.exit(f"{key}: give {'[singular, plural]' if plural else 'one text'}. Nothing was changed.")
        ours[key].string = tuple(words) if plural else words
    write_area(area, ours)
    return {key: message for key, message in ours.items() if not is_translated(message)}


def missing() -> Messages:
    done = {
        (message.context, message.id)
        for messages in read_areas().values()
        for message in messages.values()
        if is_translated(message)
    }
    return {key: message for key, message in extract([PACKAGE]).items() if (message.context, message.id) not in done}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("action", choices=["update", "fill", "missing"])
    parser.add_argument("area", nargs="?")
    parser.add_argument("paths", nargs="*", type=Path)
    given = parser.parse_args()
    if given.action == "missing":
        wanting = missing()
    elif given.area is None or not re.fullmatch(r"[a-z_-]+", given.area):
        parser.error("name the area, such as league")
    elif absent := [str(path) for path in given.paths if not path.exists()]:
        parser.error(f"no such path: {', '.join(absent)}")
    else:
        spanish = YAML(typ="base").load(sys.stdin) if given.action == "fill" else None
        wanting = update(given.area, [path.resolve() for path in given.paths], spanish or {})
    for key, message in sorted(wanting.items()):
        blank = f'["", ""]  # {message.id[1]!r}' if message.pluralizable else '""'
        print(f"{json.dumps(key, ensure_ascii=False)}: {blank}")


if __name__ == "__main__":
    main()
