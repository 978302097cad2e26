import multiprocessing
from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse
from django.utils.http import http_date

from estandarte.campaign.calendar import Extend
from estandarte.campaign.challenges.games import IssueChallenge, ReportPlayedGame, WithdrawChallenge
from estandarte.campaign.postponements import DropPostponement, Postpone
from estandarte.campaign.reports import ReportResult
from estandarte.campaign.ruleset import Mode
from estandarte.campaign.state import Ending, Phase, Result
from estandarte.generals.game import legal_actions, to_act
from estandarte.web import jobs, outbox, wiring
from estandarte.web.accounts import actions as accounts
from estandarte.web.generals.games import journal
from estandarte.web.models import GeneralsSeat, Job, Notice, PushDevice, ReminderChoice, User
from estandarte.web.notices.actions import queue_reminders
from estandarte.web.push import actions, sending, services
from estandarte.web.push.topics import TOPIC_OF, Topic
from estandarte.web.seasons.actions import decline
from tests.generals.stored import play_action, stored_game
from tests.heroes import to_battle
from tests.hosting.test_silent_failures import STALLED, keep_failing
from tests.league import Club, words
from tests.nodes import wait_until
from tests.notices.push_service import HANG, PushService
from tests.seasons import finished_season, follow

RESOLVED = "Round 1 is resolved. See what happened."


@pytest.fixture
def service(settings, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with PushService().running() as stand_in:
        settings.PUSH_ORIGINS = [stand_in.origin]
        yield stand_in


@pytest.fixture
def subscribe(service, client_for, clock):
    """A device of the user's, which has had its welcome. Its `browser` is signed in."""

    def turn_on(user, *topics, language="en", at=service):
        browser = client_for(user, language)
        user.language = language
        user.save()
        device = at.subscribe(browser.get(reverse("push_key")).content)
        browser.post(reverse("choose_push"), device.subscription | {"topics": topics or [Topic.RESOLUTION]})
        jobs.run_due()
        assert len(device.shown) == 1
        device.browser, device.shown, device.asked = browser, [], 0
        return device

    return turn_on


def wait(clock, **time):
    clock.advance(**time)
    jobs.run_due()


def test_every_topic_has_its_words():
    assert {TOPIC_OF[kind] for kind in wiring.PUSH_WORDINGS} == set(Topic)
    assert set(wiring.PUSH_WORDINGS) == set(TOPIC_OF)


def test_an_upgrade_drops_the_pushes_from_before_the_outbox_and_no_others(cast, clock, subscribe):
    phone = subscribe(cast.marta)
    jobs.schedule(outbox.PUSH_JOB, "1:resolution:1:1:0", clock.now, {"device": 1})
    outbox.push(None, PushDevice.objects.all(), outbox.Kind.TEST)
    import_module("estandarte.web.migrations.0035_drop_outdated_jobs").drop_outdated_jobs(apps, None)
    jobs.run_due()
    assert phone.texts == ["Notices are on for this device."]


def test_each_device_gets_what_it_chose_in_its_owners_language(club, cast, subscribe):
    phone, tablet = subscribe(cast.marta), subscribe(cast.marta, Topic.TURN)
    inigos, outsiders = subscribe(cast.inigo, language="es"), subscribe(cast.admin)
    to_battle(club)
    assert [(each["title"], each["body"], each["url"]) for each in phone.shown] == [
        ("Liga de prueba", RESOLVED, club.url("round", 1))
    ]
    assert inigos.texts == ["La jornada 1 está resuelta. Mira qué ha pasado."]
    assert tablet.shown == outsiders.shown == []


def test_orders_due_goes_once_and_only_to_those_who_have_something_to_do(club, cast, clock, subscribe):
    martas, inigos = subscribe(cast.marta, Topic.DEADLINE), subscribe(cast.inigo, Topic.DEADLINE)
    club.order(cast.marta, "charge 23 24 25")
    clock.set(club.state.schedule.orders_due - timedelta(hours=24))
    jobs.run_due()
    club.submit(Extend(1))
    wait(clock, days=1)
    assert martas.shown == []
    (notice,) = inigos.shown
    assert (notice["body"].partition(":")[0], notice["url"]) == ("Deadline for orders", club.url("orders"))


def test_a_report_asks_the_opponent_alone_to_confirm(club, cast, subscribe):
    martas, inigos = subscribe(cast.marta, Topic.RESULT), subscribe(cast.inigo, Topic.RESULT)
    to_battle(club).submit(ReportResult(1, "g1", Result(Ending.WON, "g1")))
    jobs.run_due()
    assert (martas.texts, inigos.texts) == ([], ["Marta has a result for you to confirm."])
    assert inigos.shown[0]["url"] == club.url("report_result", 1, 1)


@pytest.fixture
def mails(settings, mailoutbox, cast):
    settings.SENDS_MAIL, settings.DEFAULT_FROM_EMAIL = True, "liga@club.example"
    for user in (cast.marta, cast.inigo):
        User.objects.filter(pk=user.pk).update(email=f"{user.pk}@club.example")
        user.refresh_from_db()
        ReminderChoice.objects.create(user=user, by_mail=True, site="https://club.example")
    return mailoutbox


def test_a_request_to_postpone_reaches_the_opponent_at_once_and_is_mailed_only_once(club, cast, mails, subscribe):
    martas, inigos = subscribe(cast.marta, Topic.CHALLENGE), subscribe(cast.inigo, Topic.CHALLENGE)
    to_battle(club)
    mails.clear()
    for _request in range(2):
        club.submit(Postpone(1, "g1"))
        jobs.run_due()
        club.submit(DropPostponement(1, "g1"))
    club.submit(Postpone(1, "g1"))
    club.submit(Postpone(1, "g2"))  # before it could be sent
    jobs.run_due()
    page, [mail] = club.url("battle", 1, 1) + "#postponement", mails
    assert (martas.texts, inigos.texts) == ([], ["Marta asks to postpone your battle."] * 2)
    assert (inigos.shown[0]["url"], mail.to) == (page, [cast.inigo.email])
    assert f"https://club.example{page}" in mail.body


def test_the_invitation_to_a_next_season_reaches_those_yet_to_answer(cast, clock, client_for, mails, subscribe):
    martas, inigos = subscribe(cast.marta, Topic.CHALLENGE), subscribe(cast.inigo, Topic.CHALLENGE)
    first = finished_season(cast, clock, client_for).league
    jobs.run_due()
    mails.clear()
    second = follow(first, cast.director)
    decline(cast.inigo, second.return_invitations.get(user=cast.inigo).pk)
    jobs.run_due()
    [push], [mail] = martas.shown, mails
    assert (push["title"], mail.subject, inigos.shown) == (second.name, f"{second.name}: you are invited back", [])
    assert f"https://club.example{push['url']}" in mail.body
    assert "Hoja del Alba" in words(martas.browser.get(push["url"]))


def test_a_challenge_is_pushed_unless_it_is_withdrawn_first(cast, clock, client_for, subscribe):
    club = Club(cast, clock, client_for, mode=Mode.CHALLENGES, challenge_days=0)
    inigos, lucias = subscribe(cast.inigo, *Topic), subscribe(cast.lucia, *Topic)
    club.submit(IssueChallenge(1, "g4", "g2"))
    club.submit(WithdrawChallenge(1, "g4"))
    club.submit(IssueChallenge(2, "g1", "g2"))
    club.submit(ReportPlayedGame(3, "g4", "g3", Result(Ending.DRAWN)))
    jobs.run_due()
    assert (inigos.texts, lucias.texts) == (["Marta challenges you."], ["Pau has a result for you to confirm."])
    assert inigos.shown[0]["url"] == club.url("challenges")


def test_a_turn_in_generals_is_pushed_only_to_a_player_who_is_not_at_the_table(cast, clock, subscribe):
    devices = subscribe(cast.marta, Topic.TURN), subscribe(cast.inigo, Topic.TURN)
    table = stored_game(GeneralsSeat(user=cast.marta), GeneralsSeat(user=cast.inigo))

    def play_until_the_turn_passes():
        mover = to_act(journal.state(table.game))
        while to_act(state := journal.state(table.game)) == mover:
            play_action(table, legal_actions(state)[-1])
        return to_act(state)

    play_until_the_turn_passes()
    wait(clock, seconds=30)
    waiting = play_until_the_turn_passes()
    wait(clock, minutes=1)
    assert devices[waiting].texts == [f"It is your turn against {(cast.inigo, cast.marta)[waiting].name}."]
    assert (devices[waiting].shown[0]["url"], devices[1 - waiting].shown) == (table.get_absolute_url(), [])


@pytest.mark.parametrize("status", [404, 410])
def test_a_device_that_is_gone_is_forgotten_and_the_others_are_told(club, cast, subscribe, status):
    old, new = subscribe(cast.marta), subscribe(cast.marta)
    old.answers.append((status, {}))
    club.reach_deadline()
    assert (club.state.phase, old.asked, new.texts) == (Phase.BATTLES, 1, [RESOLVED])
    assert [device.endpoint for device in PushDevice.objects.all()] == [new.endpoint]


@pytest.mark.parametrize("as_date", [False, True])
def test_a_429_is_waited_out_and_holds_up_nobody_else(club, cast, clock, subscribe, as_date):
    martas, inigos = subscribe(cast.marta), subscribe(cast.inigo)
    until = club.state.schedule.orders_due + timedelta(hours=1)
    martas.answers.append((429, {"Retry-After": http_date(until.timestamp()) if as_date else "3600"}))
    club.reach_deadline()
    wait(clock, minutes=59)
    assert (club.state.phase, martas.asked, inigos.texts) == (Phase.BATTLES, 1, [RESOLVED])
    wait(clock, minutes=1)
    assert martas.texts == [RESOLVED]


def test_a_silent_service_costs_one_time_out_and_no_notice(club, cast, clock, subscribe, settings, monkeypatch, caplog):
    with PushService().running() as other:
        settings.PUSH_ORIGINS = [*settings.PUSH_ORIGINS, other.origin]
        first, second, elsewhere = subscribe(cast.marta), subscribe(cast.inigo), subscribe(cast.pau, at=other)
        monkeypatch.setattr(services, "PATIENCE_SECONDS", 1)
        first.answers.append(HANG)
        club.reach_deadline()
    assert (first.asked, second.asked, elsewhere.texts) == (1, 0, [RESOLVED])
    wait(clock, minutes=1)
    assert first.texts == second.texts == [RESOLVED]
    assert first.endpoint not in caplog.text + str(list(Job.objects.values()))


def test_a_failing_service_is_tried_until_the_notice_is_too_old(club, cast, clock, subscribe):
    device = subscribe(cast.marta)
    device.answers.extend([(503, {})] * 3)
    club.reach_deadline()
    wait(clock, seconds=5)
    wait(clock, seconds=sending.LIFETIME.total_seconds())
    assert (device.asked, Notice.objects.filter(done_at=None).exists()) == (2, False)


def test_a_redirect_is_not_followed(club, cast, subscribe):
    device, other = subscribe(cast.marta), subscribe(cast.marta, Topic.TURN)
    device.answers.append((307, {"Location": other.endpoint}))
    club.reach_deadline()
    assert (device.asked, other.asked) == (1, 0)


@pytest.mark.heavy
def test_a_server_killed_in_mid_push_sends_it_after_the_restart(
    transactional_db, club, cast, clock, service, subscribe
):
    (device := subscribe(cast.marta)).answers.append(HANG)
    clock.set(club.state.schedule.orders_due)
    connection.close()  # a database connection must not cross a fork
    server = multiprocessing.get_context("fork").Process(target=jobs.run_due)
    server.start()
    try:
        assert service.hanging.wait(30)
    finally:
        server.kill()
        server.join()
    assert (club.state.phase, device.shown) == (Phase.BATTLES, [])
    wait(clock, seconds=wiring.JOBS[outbox.PUSH_JOB].lease.total_seconds())
    assert device.texts == [RESOLVED]


@pytest.mark.heavy
def test_a_round_closes_while_a_service_keeps_the_worker_waiting(
    transactional_db, club, cast, clock, service, subscribe, monkeypatch
):
    monkeypatch.setattr(jobs, "POLL_SECONDS", 0.02)
    monkeypatch.setattr(services, "PATIENCE_SECONDS", 60)
    (device := subscribe(cast.marta)).answers.append(HANG)
    with jobs.workers():
        clock.set(club.state.schedule.orders_due)
        assert service.hanging.wait(30)
        clock.set(club.state.schedule.close_due)
        wait_until(lambda: club.state.round == 2)
        assert device.asked == 1
        service.release.set()


@pytest.mark.parametrize(
    ("endpoint", "is_allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://web.push.apple.com/a", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://wns2-db5p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.club.example/a", False),
        ("https://fcm.googleapis.com@club.example/a", False),
        ("https://club.example\\.push.apple.com/a", False),
        ("", False),
    ],
)
def test_only_the_push_services_own_hosts_are_allowed(endpoint, is_allowed):
    assert services.is_allowed(endpoint) is is_allowed


@pytest.mark.parametrize(
    ("wrong", "reason"),
    [
        ({"endpoint": "https://club.example/a"}, "not one that the site knows"),
        ({"public_key": "B" * 87}, "did not give a subscription"),
        ({"auth_secret": "ñ"}, "did not give a subscription"),
        ({"topics": []}, "Choose at least one"),
    ],
)
def test_a_subscription_that_cannot_work_is_refused_with_the_reason(cast, client_for, service, wrong, reason):
    sent = service.subscribe(b"").subscription | {"topics": Topic.values} | wrong
    assert reason in words(client_for(cast.marta, "en").post(reverse("choose_push"), sent, follow=True))
    assert not PushDevice.objects.exists()


def test_the_site_names_itself_by_its_public_address(club, cast, subscribe, settings):
    settings.SITE_URL = "https://liga.club.example:8443"
    assert subscribe(cast.marta).claims["sub"] == "https://liga.club.example"


def test_signing_out_ends_one_devices_notices_and_a_new_password_all(cast, subscribe):
    phone, tablet, _laptop = subscribe(cast.marta), subscribe(cast.marta), subscribe(cast.marta)
    phone.browser.post(reverse("account_logout"))
    assert not PushDevice.objects.filter(endpoint=phone.endpoint).exists()
    subscribe(cast.inigo).browser.post(reverse("choose_push"), {"off": "", "endpoint": tablet.endpoint})
    assert cast.marta.push_devices.count() == 2
    tablet.browser.post(reverse("choose_push"), {"off": "", "endpoint": tablet.endpoint})
    assert cast.marta.push_devices.count() == 1
    accounts.change_password(cast.marta, "otra-torre-distinta")
    assert not cast.marta.push_devices.exists()


def test_the_oldest_of_too_many_devices_is_dropped(cast, subscribe, monkeypatch):
    monkeypatch.setattr(actions, "MOST_DEVICES", 2)
    _oldest, *kept = (subscribe(cast.marta).endpoint for _ in range(3))
    assert [device.endpoint for device in PushDevice.objects.order_by("pk")] == kept


def test_a_directors_reminder_is_pushed_to_those_who_have_not_ordered(club, cast, subscribe):
    marta, pau = (subscribe(user, Topic.DEADLINE) for user in (cast.marta, cast.pau))
    club.order(cast.marta, "hold")
    club.post(cast.director, "remind_now")
    jobs.run_due()
    assert (len(marta.shown), len(pau.shown)) == (0, 1)


def test_a_stalled_deadline_is_pushed_to_directors_and_administrators_once(club, cast, subscribe, monkeypatch):
    devices = [subscribe(user, Topic.DEADLINE) for user in (cast.director, cast.admin, cast.marta)]
    keep_failing(club, monkeypatch)
    jobs.run_due("notices")
    shown = [[(each["body"], each["url"]) for each in device.shown] for device in devices]
    assert shown == [[(STALLED, club.url("direct"))], [(STALLED, "/")], []]


def test_a_stall_that_ends_before_its_push_goes_is_not_pushed(club, cast, subscribe, monkeypatch):
    device = subscribe(cast.director, Topic.DEADLINE)
    with monkeypatch.context() as fault:
        keep_failing(club, fault)
    jobs.run_due("deadlines")
    jobs.run_due()
    assert device.texts == []


def test_one_reminder_waits_in_the_outbox_for_each_way_that_a_player_has_chosen(club, cast, clock, subscribe, settings):
    settings.SENDS_MAIL = True
    User.objects.filter(pk=cast.pau.pk).update(email="pau@example.org")
    ReminderChoice.objects.create(user=cast.pau, by_mail=True)
    cast.pau.refresh_from_db()
    subscribe(cast.pau, Topic.DEADLINE)
    clock.set(club.state.schedule.orders_due - timedelta(hours=24))
    for _twice in range(2):
        queue_reminders(Job(key=str(club.league.pk)))
    waiting = club.league.notices.filter(kind="reminder", done_at=None).values_list("user", "device")
    assert list(waiting) == [(cast.pau.pk, None), (cast.pau.pk, PushDevice.objects.get().pk)]
