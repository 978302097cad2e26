import ast
import re
from collections import Counter

import pytest

from estandarte.formats.errors import BadInput
from estandarte.formats.text import decode
from estandarte.locale import catalogue
from tools import translations

PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[-+#0-9.]*[sdrf%]|\{\w*\}|</?\w+")


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return set(PLACEHOLDER.findall(text))


@pytest.fixture(scope="module")
def translated():
    return [message for message in catalogue.read(catalogue.SOURCE) if catalogue.is_translated(message)]


def test_every_message_has_spanish():
    assert sorted(translations.untranslated(translations.with_known_spanish())) == []


def test_no_message_is_inside_an_f_string_where_python_3_11_hides_it_from_babel():
    hidden = [
        f"{file.relative_to(translations.PACKAGE)}:{string.lineno}"
        for file in translations.PACKAGE.rglob("*.py")
        for string in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(string, ast.JoinedStr)
        for call in ast.walk(string)
        if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] in translations.KEYWORDS
    ]
    assert hidden == []


def test_spanish_keeps_the_placeholders(translated):
    def matches(message):
        english, spanish = forms(message.id), forms(message.string)
        # A singular may spell out its count in one language and not in the other.
        singular_fits = placeholders(spanish[0]) <= placeholders(" ".join(english))
        return singular_fits and placeholders(spanish[-1]) == placeholders(english[-1])

    assert [message.id for message in translated if not matches(message)] == []


def test_no_message_is_translated_twice():
    """A merge can leave two entries, of which Babel would silently keep one."""
    entries = re.findall(r"^(?:msgctxt .*\n)?msgid .*", catalogue.SOURCE.read_text("utf-8"), re.MULTILINE)
    assert [entry for entry, times in Counter(entries).items() if times > 1 and not entry.endswith(' ""')] == []


def test_code_outside_the_site_speaks_the_language_of_the_request(speak):
    speak("es")
    with pytest.raises(BadInput, match="no es un archivo de texto"):
        decode(b"\0\0\0\0\0")


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.setattr(translations, "PACKAGE", tmp_path)
    monkeypatch.setattr(translations, "SOURCE", tmp_path / "django.po")
    translations.write({})
    (tmp_path / "templates").mkdir()
    return tmp_path


def test_messages_are_found_in_python_and_in_templates(project):
    (project / "a.py").write_text('_("One"); x.pgettext("suit", "Rams"); ngettext("card", "cards", n); _(name)')
    (project / "templates" / "a.html").write_text(
        """{% translate "It's 5%" %} {% tab url _("Map") %} {% translate "May" context "month" %} _('not this')
        {% blocktranslate trimmed count n=2 %}
          {{ n }} "die"
        {% plural %}{{ n }} dice{% endblocktranslate %}"""
    )
    found = {key: message.id for key, message in translations.used_messages().items()}
    assert set(found) == {"One", "suit|Rams", "card", "It's 5%%", "Map", "month|May", '%(n)s "die"'}
    assert found['%(n)s "die"'] == ('%(n)s "die"', "%(n)s dice")


def test_filling_keeps_what_is_known_and_drops_what_is_unused(project):
    (project / "a.py").write_text('_("Gold"); _("Old")')
    translations.fill({"Gold": "Oro", "Old": "Viejo"})
    (project / "a.py").write_text('_("Gold"); _("New"); ngettext_lazy("die", "dice")')
    assert list(translations.untranslated(translations.fill({"die": ["dado", "dados"]}))) == ["New"]
    kept = {message.id: message.string for message in catalogue.read(project / "django.po")}
    assert kept == {"Gold": "Oro", ("die", "dice"): ("dado", "dados")}
