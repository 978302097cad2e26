"""Keep the Spanish catalogue in step with the source.

tools/translations.py fill      take Spanish from a YAML mapping on stdin, and drop the messages no longer used
tools/translations.py missing   change nothing

Both print what still lacks Spanish, as a mapping to fill in. A key is the English (the singular of a plural, or
"context|English"), and a value is the Spanish, or [singular, plural].
"""

import argparse
import io
import json
import sys

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir, extract_python
from babel.messages.pofile import write_po
from django.utils.translation.template import templatize
from ruamel.yaml import YAML

from estandarte.locale.catalogue import SOURCE, is_translated, read

PACKAGE = SOURCE.parents[3]
HEADER = b"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

"""
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_noop": None,
    **{f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext", "npgettext")},
}

Messages = dict[str, Message]


def key_of(message: Message) -> str:
    english = message.id[0] if message.pluralizable else message.id
    return f"{message.context}|{english}" if message.context else english


def extract_template(file, keywords, comment_tags, options):
    """As in Django's makemessages: turn the template into gettext calls, and read those as Python."""
    calls = templatize(file.read().decode(), origin=file.name)
    unindented = "\n".join(line.lstrip() for line in calls.split("\n"))
    return extract_python(io.BytesIO(unindented.encode()), keywords, comment_tags, options)


def used_messages() -> Messages:
    found = Catalog()
    extractors = [("**.py", "python"), ("**/templates/**.*", extract_template)]
    for _file, _line, english, _comments, context in extract_from_dir(PACKAGE, extractors, keywords=KEYWORDS):
        found.add(english, context=context)
    return {key_of(message): message for message in found if message.id}


def with_known_spanish() -> Messages:
    """The messages in use, each with the Spanish that the catalogue has for it."""
    known = {(message.context, message.id): message.string for message in read(SOURCE)}
    messages = used_messages()
    for message in messages.values():
        message.string = known.get((message.context, message.id))
    return messages


def untranslated(messages: Messages) -> Messages:
    return {key: message for key, message in messages.items() if not is_translated(message)}


def fill(spanish: dict[str, str | list[str]]) -> Messages:
    """Rewrite the catalogue, and return the messages in use."""
    messages = with_known_spanish()
    for key, words in spanish.items():
        if key not in messages:
            print(f"Not in the source: {key}", file=sys.stderr)
            continue
        plural = messages[key].pluralizable
        if not (isinstance(words, list) and len(words) == 2 if plural else isinstance(words, str)):
            sys.exit(f"{key}: give {'[singular, plural]' if plural else 'one text'}. Nothing was changed.")
        messages[key].string = tuple(words) if plural else words
    write(messages)
    return messages


def write(messages: Messages) -> None:
    """Sorted, with no locations and no wrapping, so that two branches seldom touch the same line."""
    catalog = Catalog()
    for _key, message in sorted(messages.items()):
        if is_translated(message):
            catalog.add(message.id, message.string, context=message.context).flags.clear()
    text = io.BytesIO()
    write_po(text, catalog, width=0, no_location=True, omit_header=True)
    SOURCE.write_bytes(HEADER + text.getvalue().rstrip() + b"\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("action", choices=["fill", "missing"])
    filling = parser.parse_args().action == "fill"
    messages = fill(YAML(typ="base").load(sys.stdin) or {}) if filling else with_known_spanish()
    for key, message in sorted(untranslated(messages).items()):
        blank = f'["", ""]  # {message.id[1]!r}' if message.pluralizable else '""'
        print(f"{json.dumps(key, ensure_ascii=False)}: {blank}")


if __name__ == "__main__":
    main()
