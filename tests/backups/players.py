"""People who use a real server over HTTP, and remember what it acknowledged."""

import re
from itertools import cycle

import requests

from estandarte.campaign.calendar import deadline
from estandarte.campaign.resolution import OrderResolved, Resolve
from estandarte.web.league.store import journal
from estandarte.web.models import SavedOrder
from tests.backups.sites import visitor_for


class Player:
    def __init__(self, seat):
        self.general, self.visitor, self.page = seat.general, visitor_for(seat.user), seat.league.url("orders")
        self.acknowledged = {}  # the last order for each round and banner
        self.unanswered = None  # an order that was sent as the server died
        self.saves = 0

    def order(self, node, round_number, banner, text):
        """As the page does it. Gives the answer's status: a saved order is answered with a redirect."""
        url, headers = node.url + self.page, {"HX-Request": "true"}
        panel = self.visitor.get(url, params={"banner": banner}, headers=headers)
        if not (version := re.search(r'name="version" value="(\w*)"', panel.text)):
            return panel.status_code
        form = {"round": round_number, "banner": banner, "order": text, "version": version[1]}
        self.unanswered = (round_number, banner), text
        status = self.visitor.submit(url, form, headers=headers, allow_redirects=False).status_code
        self.unanswered = None
        if status == 302:
            self.acknowledged[round_number, banner] = text
            self.saves += 1
        return status

    def keep_changing_orders(self, node, round_number, choices):
        """Until the server is gone."""
        try:
            for banner, text in cycle(choices):
                assert self.order(node, round_number, banner, text) in (200, 302)
        except requests.RequestException:
            return

    def check_orders(self, stored):
        """What is stored is what was acknowledged, but that an unanswered order may have been saved too."""
        mine = {key: text for key, text in stored.items() if key[1].partition(".")[0] == self.general}
        if self.unanswered and self.unanswered in mine.items():
            self.acknowledged.update([self.unanswered])
        self.unanswered = None
        assert mine == self.acknowledged


def orders_in(league, since=1):
    """By round and banner: as each resolution carried them out, and as they are saved for the round in progress."""
    state = journal.state(league.game)
    saved = SavedOrder.objects.filter(seat__league=league, round=state.round) if state.phase == "orders" else ()
    found = {(row.round, row.banner): row.text for row in saved}
    for record in journal.entries(league.game):
        if isinstance(record.command, Resolve) and record.chapter >= since:
            resolved = [event for event in record.events if isinstance(event, OrderResolved) and event.order]
            found |= {(record.chapter, event.banner): str(event.order) for event in resolved}
    return found


def position(league):
    state = journal.state(league.game)
    return state.round, state.phase, deadline(state)
