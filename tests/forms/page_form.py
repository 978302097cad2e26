"""A page's forms, as a browser would send them."""

import copy
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

from django.urls import resolve


@dataclass
class Markup:
    action: str
    is_post: bool
    offers: set = field(default_factory=set)  # each field and button, as "name" and as "name=value"
    values: dict = field(default_factory=dict)


class _Parser(HTMLParser):
    def __init__(self, address):
        super().__init__()
        self.address, self.forms, self.open = address, [], None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            action = urljoin(self.address, given.get("action") or given.get("hx-post") or "")
            self.forms.append(Markup(action, given.get("method") == "post" or "hx-post" in given))
        elif tag == "option" and self.open and ("selected" in given or self.open not in self.forms[-1].values):
            self.forms[-1].values[self.open] = [given.get("value", "")]
        elif tag in ("input", "select", "textarea", "button") and "name" in given and "disabled" not in given:
            name, form = given["name"], self.forms[-1]
            form.offers |= {name, f"{name}={given.get('value', '')}"}
            self.open = name if tag in ("select", "textarea") else None
            if tag == "input" and (given.get("type") not in ("checkbox", "radio", "file") or "checked" in given):
                form.values.setdefault(name, []).append(given.get("value", "on" if "checked" in given else ""))

    def handle_data(self, text):
        if self.open and self.lasttag == "textarea":
            self.forms[-1].values[self.open] = [text.removeprefix("\n")]

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.open = None


class PageForm:
    """The one form that offers `having` and posts to `route`, or else the `nth` of several, with the values shown."""

    def __init__(self, response, having=None, route=None, nth=None):
        query = response.request.get("QUERY_STRING")
        parser = _Parser(response.request["PATH_INFO"] + (f"?{query}" if query else ""))
        parser.feed(response.content.decode())
        found = [
            form
            for form in parser.forms
            if (having is None or having in form.offers)
            and (route is None or (form.is_post and resolve(urlsplit(form.action).path).view_name == route))
        ]
        assert len(found) == 1 or (found and nth is not None), f"{len(found)} forms offer {having} and post to {route}"
        form = found[nth or 0]
        self.client, self.action, self.values = response.client, form.action, form.values

    def send(self, changes=None, /, **more):
        return self.client.post(self.action, self.values | (changes or {}) | more, follow=True)


def tap_twice(form, **typed):
    """A browser that sends a form again never sees the first answer, nor its cookies."""
    cookies = copy.deepcopy(form.client.cookies)
    form.client.post(form.action, form.values | typed)
    form.client.cookies = cookies
    return form.send(typed)
