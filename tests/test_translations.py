import re
from collections import defaultdict

import pytest

from estandarte.formats.errors import BadInput
from estandarte.formats.text import decode
from tools import translations

PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[-+#0-9.]*[sdrf%]|\{\w*\}|</?\w+")


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return set(PLACEHOLDER.findall(text))


@pytest.fixture(scope="module")
def translated():
    areas = translations.read_areas().values()
    return [message for messages in areas for message in messages.values() if translations.is_translated(message)]


def test_every_message_has_spanish():
    assert sorted(translations.missing()) == []


def test_spanish_keeps_the_placeholders(translated):
    def matches(message):
        english, spanish = forms(message.id), forms(message.string)
        # A singular may spell out its count in one language and not in the other.
        singular_fits = placeholders(spanish[0]) <= placeholders(" ".join(english))
        return singular_fits and placeholders(spanish[-1]) == placeholders(english[-1])

    assert [message.id for message in translated if not matches(message)] == []


def test_no_message_is_translated_two_ways(translated):
    ways = defaultdict(set)
    for message in translated:
        ways[translations.key_of(message)].add(message.string)
    assert {key: spanish for key, spanish in ways.items() if len(spanish) > 1} == {}


def test_code_outside_the_site_speaks_the_language_of_the_request(speak):
    speak("es")
    with pytest.raises(BadInput, match="no es un archivo de texto"):
        decode(b"\0\0\0\0\0")


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.setattr(translations, "PACKAGE", tmp_path)
    monkeypatch.setattr(translations, "SPANISH", tmp_path)
    (tmp_path / "templates").mkdir()
    return tmp_path


def test_messages_are_found_in_python_and_in_templates(project):
    (project / "a.py").write_text('f"{_(\'One\')}"; x.pgettext("suit", "Rams"); ngettext("card", "cards", n); _(name)')
    (project / "templates" / "a.html").write_text(
        """{% translate "It's 5%" %} {% tab url _("Map") %} {% translate "May" context "month" %} _('not this')
        {% blocktranslate trimmed count n=2 %}
          {{ n }} "die"
        {% plural %}{{ n }} dice{% endblocktranslate %}"""
    )
    found = {key: message.id for key, message in translations.extract([project]).items()}
    assert set(found) == {"One", "suit|Rams", "card", "It's 5%%", "Map", "month|May", '%(n)s "die"'}
    assert found['%(n)s "die"'] == ('%(n)s "die"', "%(n)s dice")


def test_an_area_takes_what_no_other_has_and_drops_what_is_unused(project):
    one, two = project / "one.py", project / "two.py"
    one.write_text('_("Gold"); _("Old")')
    two.write_text('_("Gold"); _("New"); ngettext("die", "dice", 2)')
    translations.update("one", [one], {"Gold": "Oro", "Old": "Viejo"})
    assert list(translations.update("two", [two], {"die": ["dado", "dados"]})) == ["New"]
    one.write_text("")
    translations.update("one", [one], {})
    kept = {area: {key: m.string for key, m in found.items()} for area, found in translations.read_areas().items()}
    assert kept == {"one": {"Gold": "Oro"}, "two": {"New": "", "die": ("dado", "dados")}}
    assert list(translations.missing()) == ["New"]
