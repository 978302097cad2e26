"""The real server gets SIGKILL at random moments, in a league of 26. Run with -s to see where the kills fell."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from itertools import cycle, islice
from random import Random

import requests

from estandarte.campaign import bots
from estandarte.campaign.calendar import deadline
from estandarte.campaign.close import Close
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.ruleset import Mode, Ruleset
from estandarte.web import jobs
from estandarte.web.demo import league as demo_league
from estandarte.web.demo.actions import play_for
from estandarte.web.league.calendar_versions import advance_version
from estandarte.web.league.store import journal
from estandarte.web.league.viewer import Actor
from estandarte.web.models import SavedOrder, SavedPlan
from tests.backups.players import Player, orders_in, position
from tests.backups.sites import visitor_for, wait_until

AT_ONCE = 4


class Season:
    def __init__(self, site, serve, clock):
        self.site, self.serve, self.clock, self.dice = site, serve, clock, Random(7)
        self.league = demo_league.populate(rounds_played=0)
        SavedOrder.objects.all().delete()
        self.players = [Player(seat) for seat in self.league.seats.all()]
        self.director = visitor_for(self.league.directors.get())
        self.tally = Counter()
        # How long after its backup a step is committed. It is learnt as the kills fall before and after.
        self.window = {"resolution": 0.1, "close": 0.1}
        self.set_clock(clock.now)
        self.node = site.served(serve)

    @property
    def state(self):
        return journal.state(self.league.game)

    def set_clock(self, moment):
        self.clock.set(moment)
        self.site.set_clock(moment)

    def kill_during(self, target):
        before, by_clock = self.state, self.dice.random() < 0.5
        if target == "close":
            play_for(Actor.site(self.league), before.seats, self.dice)
        version = advance_version(self.state)  # here, since another thread has another database
        backups, saves = set(self.site.backups("league-*")), self.saves()
        with ThreadPoolExecutor(AT_ONCE + 1) as crowd:
            try:
                busy = [] if target == "close" else self.start_ordering(crowd)
                if busy:
                    wait_until(lambda: self.saves() > saves + AT_ONCE or any(work.done() for work in busy))
                if target != "orders":
                    busy.append(crowd.submit(self.call_the_step, before, by_clock, version))
                aimed = target != "orders" and self.dice.random() < 0.75
                if aimed:
                    wait_until(lambda: set(self.site.backups("league-*")) - backups, pause=0.002)
                time.sleep(self.dice.uniform(0, self.window[target] if aimed else 1))
            finally:
                self.node.kill()
        for work in busy:
            work.result()
        assert self.node.log == ""
        self.check()
        if target == "orders":
            self.tally["orders"] += 1
        else:
            self.note(target, before, aimed, backed_up=bool(set(self.site.backups("league-*")) - backups))
        self.set_clock(self.clock.now + timedelta(minutes=2))  # the dead server's lease runs out
        self.node = self.site.served(self.serve)
        if target != "orders":
            if not by_clock:
                self.call_the_step(before, by_clock, version)  # the director, who had no answer, taps again
            wait_until(lambda: self.state.phase is not before.phase)

    def saves(self):
        return sum(player.saves for player in self.players)

    def start_ordering(self, crowd):
        state, started = self.state, []
        active = [player for player in self.players if state.generals[player.general].active]
        for player in self.dice.sample(active, AT_ONCE):
            plans = [bots.choose_orders(state, self.dice, [player.general]) for _ in range(3)]
            choices = [(banner, str(order)) for plan in plans for banner, order in plan.items()]
            choices += [(banner.id, "hold") for banner in state.banners_of(player.general)]
            started.append(crowd.submit(player.keep_changing_orders, self.node, state.round, choices))
        return started

    def call_the_step(self, before, by_clock, version):
        if by_clock:
            self.set_clock(deadline(before))
            return
        with suppress(requests.RequestException):
            form = {"version": version}
            self.director.submit(self.node.url + self.league.url("advance"), form, allow_redirects=False)

    def note(self, target, before, aimed, backed_up):
        done = self.state.phase is not before.phase
        assert backed_up or not done
        if aimed:
            self.window[target] *= 0.6 if done else 2
        when = "after the commit" if done else "between backup and commit" if backed_up else "before the backup"
        self.tally[f"{target}, {when}"] += 1

    def check(self):
        assert (answer := self.site.run("verify")).status == 0, answer.out
        stored, (number, phase, _due) = orders_in(self.league), position(self.league)
        for player in self.players:
            player.check_orders(stored)
        records = journal.entries(self.league.game)
        steps = [(it.chapter, type(it.command)) for it in records if isinstance(it.command, Resolve | Close)]
        every = [(played, step) for played in range(1, number + 1) for step in (Resolve, Close)]
        assert steps == every[: -2 if phase == "orders" else -1]


def test_a_killed_server_loses_no_acknowledged_order_and_takes_each_step_once(
    empty, tmp_path, unblocked, serve, clock, scale
):
    kills = scale(3, 50)
    with empty.copy(tmp_path / "site").opened() as site:
        season = Season(site, serve, clock)
        for target in islice(cycle(["orders", "resolution", "close"]), kills):
            season.kill_during(target)
        assert (season.node.stop(), season.node.log) == (0, "")
        season.check()
        assert season.state.round == 1 + kills // 3
    print(f"\n{kills} kills, {season.saves()} acknowledged orders:", *sorted(season.tally.items()), sep="\n")


def test_a_killed_server_closes_a_challenge_leagues_round_once_with_every_saved_list(
    empty, tmp_path, unblocked, serve, clock, scale
):
    dice, closes = Random(7), scale(1, 8)
    with empty.copy(tmp_path / "site").opened() as site:
        league = demo_league.populate(0, Ruleset(mode=Mode.CHALLENGES))
        while (before := journal.state(league.game)).round <= closes:
            play_for(Actor.site(league), before.seats, dice)
            backups = set(site.backups("league-*"))
            site.set_clock(clock.now)
            node = site.served(serve)
            clock.set(deadline(before))
            site.set_clock(clock.now)
            wait_until(lambda earlier=backups: set(site.backups("league-*")) - earlier, pause=0.002)
            time.sleep(dice.uniform(0, 0.15))
            node.kill()
            clock.advance(minutes=2)  # the dead server's lease runs out
            jobs.run_due("deadlines")
            assert deadline(journal.state(league.game)) > clock.now
            assert (answer := site.run("verify")).status == 0, answer.out
        opened = [
            (it.chapter, set(it.command.plans)) for it in journal.entries(league.game) if isinstance(it.command, Close)
        ]
        saved = SavedPlan.objects.values_list("seat__general", flat=True)
        assert opened == [(number, set(saved.filter(round=number))) for number in range(1, closes + 1)]
        assert all(generals for _number, generals in opened)
