"""Whatever Discord answers, no notice is lost and no deadline waits."""

import logging
import multiprocessing
import re
import time
from datetime import timedelta

import pytest
from django.core import serializers
from django.db import connection, transaction

from estandarte.campaign.calendar import Extend
from estandarte.campaign.state import Phase
from estandarte.web import jobs, outbox
from estandarte.web.models import DiscordChannel, Job, Notice
from estandarte.web.notices import discord_client, posting
from tests.league import Club, words
from tests.notices.stand_in import HANG, TOKEN

RESOLVED, CLOSED, CHRONICLE = "Round 1: the orders are resolved", "Round 1: the close", "Round 1: the chronicle"
ALARM = "Posts are not reaching Discord"


def test_saving_a_webhook_sends_a_test_post_as_discord_asks_for_it(club, discord):
    club.post(club.cast.director, "discord", webhook=f" {discord.webhook}?thread_id=7 ", language="es")
    assert discord.asked == []
    jobs.run_due()
    [post] = discord.posts
    assert post.path == f"/api/v10/webhooks/1/{TOKEN}?thread_id=7&wait=true"
    assert post.headers["User-Agent"].startswith("DiscordBot (http://testserver, 1.")
    assert post.text.startswith("**[Mensaje de prueba](<http://testserver/leagues/liga-de-prueba/>)** · Liga de prueba")
    assert "Up to date" in words(club.get(club.cast.director, "discord"))


def test_links_take_the_operators_address_where_there_is_one(connected, discord, settings):
    settings.SITE_URL = "https://liga.example"
    connected.post(connected.cast.director, "discord_act", test="")
    jobs.run_due()
    assert "(<https://liga.example/leagues/liga-de-prueba/>)" in discord.posts[0].text


def test_an_address_that_is_not_allowed_is_neither_saved_nor_shown(club, discord, settings):
    settings.WEBHOOK_ORIGINS = []
    page = club.post(club.cast.director, "discord", webhook=discord.webhook, language="en")
    assert "That is not a Discord webhook's address" in words(page)
    assert TOKEN not in page.content.decode()
    assert not DiscordChannel.objects.exists()


def test_an_address_that_the_operator_stops_allowing_is_not_called(connected, discord, settings):
    settings.WEBHOOK_ORIGINS = []
    connected.reach_deadline()
    assert discord.asked == []
    assert "no longer allows that address" in words(connected.get(connected.cast.director, "discord"))


def test_changing_the_language_keeps_the_webhook(connected, discord):
    connected.post(connected.cast.director, "discord", webhook="", language="es")
    connected.reach_deadline()
    assert discord.headings == ["Jornada 1: órdenes resueltas"]


def test_only_a_director_manages_the_channel(connected):
    assert connected.get(connected.cast.marta, "discord").status_code == 403
    assert connected.post(connected.cast.marta, "discord_act", disconnect="").status_code == 403
    assert DiscordChannel.objects.exists()


def test_a_notice_is_queued_in_the_transaction_of_what_it_tells(connected):
    with transaction.atomic():
        connected.submit(Extend(1))
        assert len(outbox.waiting_posts(connected.league)) == 1
        transaction.set_rollback(True)
    assert outbox.waiting_posts(connected.league) == []


@pytest.mark.parametrize(
    ("body", "headers", "seconds"),
    [({"retry_after": 1800.5}, {}, 1800.5), ("<html>Slow down</html>", {"Retry_After": "90"}, 90), ([1], {}, 30)],
)
def test_after_a_429_nothing_is_sent_until_the_time_that_discord_names(connected, discord, body, headers, seconds):
    discord.will_answer(429, body, **headers)
    connected.reach_deadline()
    connected.clock.advance(seconds=seconds - 0.25)
    connected.submit(Extend(1))
    connected.post(connected.cast.director, "discord_act")
    jobs.run_due()
    assert (len(discord.asked), discord.headings) == (1, [])
    connected.clock.advance(seconds=0.25)
    jobs.run_due()
    assert discord.headings == [RESOLVED, "Round 1: news"]


def test_a_pause_of_days_holds_up_no_deadline_and_no_other_league(connected, discord, cast, clock, client_for):
    other = Club(cast, clock, client_for, name="Otra", order_days=5)
    other.post(cast.director, "discord", webhook=discord.webhook, language="es")
    jobs.run_due()
    discord.will_answer(429, {"retry_after": 3 * 24 * 3600})
    connected.reach_deadline()
    other.reach_deadline()
    assert (connected.state.phase, discord.headings[1:]) == (Phase.BATTLES, ["Jornada 1: órdenes resueltas"])


def test_a_spent_allowance_is_waited_out_without_a_429(connected, discord):
    connected.reach_deadline()
    discord.will_answer(200, X_RateLimit_Remaining="0", X_RateLimit_Reset_After="1.5")
    connected.reach_deadline()
    assert discord.headings == [RESOLVED, CLOSED]
    connected.clock.advance(seconds=1.5)
    jobs.run_due()
    assert discord.headings == [RESOLVED, CLOSED, CHRONICLE]


def test_a_404_stops_the_posts_tells_the_director_and_keeps_them_for_a_new_webhook(connected, discord):
    director = connected.cast.director
    discord.will_answer(404, {"message": "Unknown Webhook", "code": 10015})
    connected.reach_deadline()
    connected.reach_deadline()
    assert (connected.state.round, len(discord.asked)) == (2, 1)
    assert ALARM in words(connected.get(director, "direct"))
    assert ALARM in words(connected.get(director))
    assert ALARM not in words(connected.get(connected.cast.marta))
    page = words(connected.get(director, "discord"))
    assert "this webhook no longer exists" in page
    assert page.index(RESOLVED) < page.index(CLOSED) < page.index(CHRONICLE)

    connected.post(director, "discord", webhook=f"{discord.origin}/api/webhooks/2/new", language="en")
    jobs.run_due()
    assert discord.headings == [RESOLVED, CLOSED, CHRONICLE, "Test post"]
    assert {post.path for post in discord.posts} == {"/api/v10/webhooks/2/new?wait=true"}
    assert ALARM not in words(connected.get(director, "direct"))


def test_a_post_that_discord_refuses_waits_for_the_director_who_can_discard_it(connected, discord):
    discord.will_answer(400)
    connected.reach_deadline()
    connected.submit(Extend(1))
    jobs.run_due()
    page = connected.get(connected.cast.director, "discord").content.decode()
    refused, _news = re.findall(r'name="discard" value="(\w+)"', page)
    connected.post(connected.cast.director, "discord_act", discard=refused)
    jobs.run_due()
    assert discord.headings == ["Round 1: news"]


def test_a_redirect_is_not_followed(connected, discord):
    discord.will_answer(307, Location=f"{discord.origin}/api/webhooks/9/elsewhere")
    connected.reach_deadline()
    assert (len(discord.asked), len(outbox.waiting_posts(connected.league))) == (1, 1)


@pytest.mark.parametrize(
    ("status", "code", "advice"),
    [(404, 10003, "channel or thread no longer"), (400, 220001, "a forum channel"), (400, 200000, "AutoMod")],
)
def test_the_director_is_told_what_discords_error_code_means(connected, discord, status, code, advice):
    discord.will_answer(status, {"code": code})
    connected.reach_deadline()
    assert (len(discord.asked), advice in words(connected.get(connected.cast.director, "discord"))) == (1, True)


@pytest.mark.parametrize("version", ["", "/v6", "/v10"])
def test_every_address_is_posted_to_as_version_10_with_its_thread(discord, version):
    address = f"{discord.origin}/api{version}/webhooks/1/x?thread_id=5"
    discord_client.send(address, {"content": "Hola", "embeds": []}, None, "http://testserver")
    assert [post.path for post in discord.posts] == ["/api/v10/webhooks/1/x?thread_id=5&wait=true"]


@pytest.mark.parametrize(("status", "code"), [(413, 40005), (400, 50045)])
def test_a_picture_that_is_too_big_is_left_out(connected, discord, status, code):
    discord.will_answer(status, {"code": code})
    connected.reach_deadline()
    assert [(post.heading, post.files) for post in discord.posts] == [(RESOLVED, {})]


def test_a_time_out_loses_nothing_and_leaks_the_address_nowhere(connected, discord, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    discord.answers.append(HANG)
    with monkeypatch.context() as hurried:
        hurried.setattr(discord_client, "PATIENCE_SECONDS", 0.1)
        connected.reach_deadline()
    page = connected.get(connected.cast.director, "discord")
    assert "Discord is not answering" in words(page)
    rows = serializers.serialize("json", [*Job.objects.all(), *Notice.objects.all()])
    connected.clock.advance(seconds=5)
    jobs.run_due()
    assert discord.headings == [RESOLVED]
    assert TOKEN not in page.content.decode() + rows + caplog.text


def test_an_outage_is_tried_ever_less_often_and_reaches_the_desk_after_an_hour(connected, discord):
    for _each in range(20):
        discord.will_answer(503)
    connected.reach_deadline()
    began, waits = connected.clock.now, []
    while connected.clock.now - began < timedelta(hours=1):
        assert len(waits) != 5 or ALARM not in words(connected.get(connected.cast.director, "direct"))
        due = Job.objects.get(kind=outbox.POST_JOB).due
        waits.append((due - connected.clock.now).total_seconds())
        connected.clock.set(due)
        jobs.run_due()
    assert waits == [5, 5, 10, 20, 40, 80, 160, 320, 640, 900, 900, 900]
    assert ALARM in words(connected.get(connected.cast.director, "direct"))


def test_a_server_killed_in_mid_post_sends_it_after_the_restart(transactional_db, connected, discord):
    discord.answers.append(HANG)
    connected.clock.set(connected.state.schedule.orders_due)
    connection.close()  # a database connection must not cross a fork
    server = multiprocessing.get_context("fork").Process(target=jobs.run_due)
    server.start()
    try:
        assert discord.hanging.wait(30)
    finally:
        server.kill()
        server.join()
    assert (connected.state.phase, discord.posts) == (Phase.BATTLES, [])
    connected.clock.set(connected.clock.now + posting.LEASE)
    jobs.run_due()
    assert discord.headings == [RESOLVED]


def until(condition):
    limit = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < limit
        time.sleep(0.02)


def test_a_round_closes_while_discord_keeps_the_worker_waiting(transactional_db, connected, discord, monkeypatch):
    monkeypatch.setattr(jobs, "POLL_SECONDS", 0.02)
    monkeypatch.setattr(discord_client, "PATIENCE_SECONDS", 60)
    discord.answers.append(HANG)
    with jobs.workers():
        connected.clock.set(connected.state.schedule.orders_due)
        assert discord.hanging.wait(30)
        connected.clock.set(connected.state.schedule.close_due)
        until(lambda: connected.state.round == 2)
        assert len(discord.asked) == 1
        discord.release.set()
        until(lambda: len(discord.headings) == 3)
    assert discord.headings == [RESOLVED, CLOSED, CHRONICLE]


def test_disconnecting_forgets_the_webhook_and_what_was_waiting(connected, discord):
    connected.submit(Extend(1))
    connected.post(connected.cast.director, "discord_act", disconnect="")
    connected.reach_deadline()
    assert (discord.asked, outbox.waiting_posts(connected.league), DiscordChannel.objects.count()) == ([], [], 0)
