"""A league that has not started, and a way to send a page's form as a browser would."""

from html.parser import HTMLParser

from django.core.files.uploadedfile import SimpleUploadedFile

from estandarte.campaign.board import Board
from estandarte.campaign.ruleset import Ruleset
from estandarte.web.league.store import journal, rules_of, set_map, set_rules
from estandarte.web.models import League
from estandarte.web.signup import actions as signup
from tests.league import HOMES, ROWS


class _Forms(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.forms, self._open = [], None
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.forms.append((given.get("action"), {}))
        elif tag == "input" and "name" in given and given.get("type") != "file":
            values = self.forms[-1][1].setdefault(given["name"], [])
            if given.get("type") not in ("checkbox", "radio"):
                values.append(given.get("value") or "")
            elif "checked" in given:
                values.append(given.get("value", "on"))
        elif tag in ("textarea", "select"):
            self._open = tag, self.forms[-1][1].setdefault(given.get("name", ""), [])
        elif tag == "option" and ("selected" in given or not self._open[1]):
            self._open[1][:] = [given["value"]]

    def handle_data(self, text):
        if self._open and self._open[0] == "textarea":
            self._open[1].append(text.removeprefix("\n").replace("\n", "\r\n"))

    def handle_endtag(self, tag):
        if tag in ("textarea", "select"):
            self._open = None


def form_of(page, field):
    """The address and the values of the form that has that field."""
    return next((action, values) for action, values in _Forms(page.content.decode()).forms if field in values)


def send(page, field, changes=None, **more):
    action, values = form_of(page, field)
    return page.client.post(action or page.request["PATH_INFO"], values | (changes or {}) | more, follow=True)


class UnstartedLeague:
    """Diego's league on the test map, with Marta, Íñigo Núñez, Lucía and Pau signed up."""

    def __init__(self, cast, client_for):
        league = League(name="Liga del Yunque", slug="yunque", places=len(HOMES))
        set_map(league, Board(ROWS), tuple(HOMES.values()))
        set_rules(league, Ruleset())
        league.save()
        league.directors.add(cast.director)
        self.seats = {role: signup.join(league, getattr(cast, role), getattr(cast, role).name) for role in HOMES}
        self.client = client_for(cast.director, "en")

    @property
    def league(self):
        return League.objects.get(slug="yunque")

    @property
    def rules(self):
        return rules_of(self.league)

    @property
    def state(self):
        return journal.state(self.league.game)

    def general(self, name):
        return self.state.generals[self.league.seats.get(name=name).general]

    def get(self, page, *arguments, **query):
        return self.client.get(self.league.url(page, *arguments), query, follow=True)

    def post(self, page, *arguments, **data):
        return self.client.post(self.league.url(page, *arguments), data, follow=True)

    def upload(self, page, content):
        return self.post(page, file=SimpleUploadedFile("upload.bin", content))

    def confirm(self, preview, **data):
        return self.client.post(preview.request["PATH_INFO"], data, follow=True)
