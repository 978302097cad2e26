"""Once before each deadline, to those with something to do, and never a word of their orders in public."""

from contextlib import suppress
from datetime import timedelta

import pytest

from estandarte.campaign.adjustments.land import SetBanner
from estandarte.campaign.calendar import Extend, TakeBreak, deadline
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.ruleset import BannerKind
from estandarte.campaign.state import Ending, Result
from estandarte.formats.errors import BadInput
from estandarte.web import jobs
from estandarte.web.directing.actions import advance
from estandarte.web.hosting import outside_services
from estandarte.web.league.viewer import Actor
from estandarte.web.membership import claims
from estandarte.web.models import League, ReminderChoice
from estandarte.web.orders import secret_orders
from tests.league import Club, locking, words

IDS = {role: f"40000000000000000{number}" for number, role in enumerate(("marta", "inigo", "lucia", "pau"), 1)}
DAY = timedelta(days=1)
ADDRESS = "liga@club.example"
TWO_BANNERS = {"marta": {"banners": ((BannerKind.MAIN, 22), (BannerKind.SECONDARY, 12))}}
FACE_TO_FACE = {"marta": {"banners": ((BannerKind.MAIN, 23),)}, "inigo": {"banners": ((BannerKind.MAIN, 24),)}}


def choose(club, role, language="en", **choices):
    user = getattr(club.cast, role)
    user.email, user.language = f"{role}@club.example", language
    user.save()
    return club.client_for(user).post("/accounts/reminders/", choices)


@pytest.fixture
def mentioned(connected, discord):
    """All but Pau want a mention. Calling it gives who has been pinged since the last call, post by post."""
    for role in ("marta", "inigo", "lucia"):
        choose(connected, role, by_discord="on", discord_id=IDS[role])
    choose(connected, "pau", discord_id=IDS["pau"])

    def since_last_time():
        pinged = [{role for role in IDS if IDS[role] in post.pinged} for post in discord.posts if post.pinged]
        discord.posts.clear()
        return pinged

    return since_last_time


@pytest.fixture
def mails(settings, mailoutbox):
    settings.SENDS_MAIL, settings.DEFAULT_FROM_EMAIL = True, ADDRESS
    return mailoutbox


def wait_until(club, before):
    club.clock.set(deadline(club.state) - before)
    jobs.run_due()


def test_a_day_before_orders_are_due_those_who_asked_and_have_not_ordered_are_mentioned_once(connected, mentioned):
    connected.order(connected.cast.marta, "hold")
    wait_until(connected, DAY + timedelta(seconds=1))
    assert mentioned() == []
    wait_until(connected, DAY)
    assert mentioned() == [{"inigo", "lucia"}]
    jobs.schedule("league.remind", str(connected.league.pk), connected.clock.now)  # as after a crash
    wait_until(connected, timedelta(hours=1))
    assert mentioned() == []


def test_nothing_is_posted_when_nobody_needs_reminding(connected, mentioned, discord):
    for role in ("marta", "inigo", "lucia"):
        connected.order(getattr(connected.cast, role), "hold")
    wait_until(connected, DAY)
    assert discord.asked == []


def test_a_missing_second_order_is_told_by_mail_and_never_by_a_mention(
    cast, clock, client_for, discord, quick_pictures, mails
):
    club = Club(cast, clock, client_for, founders=TWO_BANNERS)
    club.post(cast.director, "discord", webhook=discord.webhook, language="en")
    choose(club, "marta", by_mail="on", by_discord="on", discord_id=IDS["marta"])
    club.order(cast.marta, "move 23")
    wait_until(club, DAY)
    assert discord.headings == ["Test post"]
    [mail] = mails
    assert "Give an order to 1 banner" in mail.body
    assert "Move" not in mail.body


def test_only_its_author_hears_that_a_correction_broke_an_order(connected, mentioned, discord, mails):
    for role in ("marta", "inigo"):
        choose(connected, role, by_mail="on", by_discord="on", discord_id=IDS[role])
        connected.order(getattr(connected.cast, role), "move 23" if role == "marta" else "hold")
    with locking(connected.league, connected.cast.director) as locked:
        before = locked.state
        locked.submit(SetBanner("g1.1", 1, reason="It never left"))
        secret_orders.warn_authors(locked, before)
    jobs.run_due()
    [mail] = mails
    assert (mail.to, mail.subject) == (["marta@club.example"], "Liga de prueba: a correction affects your orders")
    assert "order" not in discord.posts[0].text
    wait_until(connected, DAY)
    assert mentioned() == [{"lucia"}]
    assert "One of your orders can no longer be carried out" in mails[1].body


def test_an_extension_moves_a_reminder_that_has_not_gone(connected, mentioned):
    connected.submit(Extend(2))
    wait_until(connected, 3 * DAY)
    assert mentioned() == []
    wait_until(connected, DAY)
    assert len(mentioned()) == 1


@pytest.mark.parametrize(("delay", "again"), [(Extend(3), 0), (TakeBreak(21), 1)])
def test_a_reminder_that_has_gone_is_repeated_only_after_a_long_break(connected, mentioned, delay, again):
    wait_until(connected, DAY)
    assert len(mentioned()) == 1
    connected.submit(delay)
    wait_until(connected, DAY)
    assert len(mentioned()) == again


def test_an_early_resolution_drops_the_reminder_for_orders_and_keeps_that_for_the_close(connected, mentioned):
    orders_due = deadline(connected.state)
    advance(Actor.site(connected.league))
    connected.clock.set(orders_due - DAY)
    jobs.run_due()
    assert mentioned() == []
    settled = connected.battle_of("g1")
    connected.submit(RuleOnBattle(settled.number, Result(Ending.UNPLAYED)))
    wait_until(connected, 2 * DAY)
    idle = {role for number, role in enumerate(IDS, 1) if f"g{number}" not in settled.generals}
    assert mentioned() == [idle - {"pau"}]


def test_a_reminder_that_was_held_up_asks_again_who_needs_it_and_lapses_at_the_deadline(connected, mentioned, discord):
    discord.will_answer(429, {"retry_after": 3600})
    wait_until(connected, DAY)
    connected.order(connected.cast.inigo, "hold")
    wait_until(connected, timedelta(hours=23))
    assert mentioned() == [{"marta", "lucia"}]
    connected.reach_deadline()
    discord.will_answer(429, {"retry_after": 3 * 24 * 3600})
    wait_until(connected, 2 * DAY)
    connected.reach_deadline()
    connected.clock.advance(days=1)
    jobs.run_due()
    assert (mentioned(), connected.league.notices.filter(done_at=None).count()) == ([], 0)


def test_only_a_general_who_can_still_flee_is_reminded_of_that_deadline(cast, clock, client_for, mails):
    club = Club(cast, clock, client_for, founders=FACE_TO_FACE)
    club.order(cast.marta, "charge 24")
    club.reach_deadline()
    for role in IDS:
        choose(club, role, by_mail="on")
    clock.set(club.state.schedule.flight_due - timedelta(hours=12))
    jobs.run_due()
    [mail] = mails
    assert mail.to == ["inigo@club.example"]
    assert "Marta charges you: stand or flee" in mail.body


def test_a_window_of_one_day_is_reminded_half_way(cast, clock, client_for, mails):
    club = Club(cast, clock, client_for, order_days=1)
    choose(club, "marta", by_mail="on")
    wait_until(club, timedelta(hours=13))
    assert mails == []
    wait_until(club, timedelta(hours=12))
    assert len(mails) == 1


def test_each_player_gets_a_mail_of_their_own_in_their_language(club, mails):
    choose(club, "marta", "es", by_mail="on")
    choose(club, "inigo", "en", by_mail="on")
    choose(club, "lucia", by_mail="on")
    choose(club, "pau")
    club.order(club.cast.lucia, "hold")
    wait_until(club, DAY)
    wait_until(club, timedelta(hours=1))
    assert [(mail.to, mail.subject) for mail in mails] == [
        (["inigo@club.example"], "Liga de prueba: you have something to do in round 1"),
        (["marta@club.example"], "Liga de prueba: tienes algo pendiente en la jornada 1"),
    ]
    assert "Fin del plazo de órdenes: viernes 8 de marzo, 23:00." in mails[1].body
    assert "http://testserver/leagues/liga-de-prueba/orders/" in mails[1].body


def test_hostile_names_stay_text_in_a_mail(club, mails):
    League.objects.update(name="<b>Liga</b>\r\nBcc: all@club.example")
    club.league.seats.exclude(general="g1").update(name="<a href=x>\n.\nTo: x")
    club.reach_deadline()
    choose(club, "marta", by_mail="on")
    wait_until(club, 2 * DAY)
    message = mails[0].message()
    assert (message.get_content_type(), message["Bcc"], message["To"]) == ("text/plain", None, "marta@club.example")
    assert mails[0].subject.startswith("<b>Liga</b> Bcc: all@club.example: ")
    assert "- Play against <a href=x> . To: x and report the result\n" in mails[0].body


@pytest.mark.parametrize(
    ("command", "answer", "delivered"),
    [
        ("EHLO", "421 4.3.2 Closing down", 1),
        ("MAIL", "530 5.7.0 Authentication required", 1),
        ("RCPT", "450 4.2.0 Greylisted", 1),
        ("RCPT", "554 5.7.1 <marta@club.example>: Relay access denied", 1),
        ("RCPT", "550 relay not permitted", 1),
        ("RCPT", "550 5.1.8 Sender address rejected", 1),
        ("RCPT", "550 5.1.1 <marta@club.example>: Recipient address rejected", 0),
        ("RCPT", "550 No such user", 0),
        (".", "451 4.3.0 Try later", 1),
        (".", "550 5.7.1 Message rejected", 0),
    ],
)
def test_a_mail_is_tried_again_unless_it_or_its_address_is_refused_for_good(club, smtp, command, answer, delivered):
    choose(club, "marta", by_mail="on")
    smtp.refusals = {command: answer, "HELO": answer}
    with suppress(OSError):
        wait_until(club, DAY)
    assert smtp.mails == []
    smtp.refusals = {}
    wait_until(club, timedelta(hours=23))
    assert (len(smtp.mails), club.league.notices.filter(done_at=None).count()) == (delivered, 0)


def test_a_player_who_has_handed_over_is_reminded_of_nothing(club, mails):
    choose(club, "marta", by_mail="on")
    with locking(club.league, club.cast.director) as locked:
        claims.vacate(locked, club.league.seats.get(general="g1"))
    wait_until(club, DAY)
    assert mails == []


def test_mail_is_neither_offered_nor_sent_without_a_mail_server(club, mailoutbox):
    choose(club, "marta", by_mail="on")
    page = words(club.client_for(club.cast.marta).get("/accounts/"))
    assert ("Mention me on Discord" in page, "Send me a mail" in page) == (True, False)
    ReminderChoice.objects.update(by_mail=True)
    wait_until(club, DAY)
    assert mailoutbox == []


def test_a_choice_that_cannot_work_is_refused_with_the_reason(club, mails):
    assert "a number of 17 to 20 digits" in words(choose(club, "marta", by_discord="on", discord_id="marta#1234"))
    without_address = club.client_for(club.cast.pau, "en").post("/accounts/reminders/", {"by_mail": "on"})
    assert "First save your email address" in words(without_address)
    assert not ReminderChoice.objects.exists()


def test_the_operators_mail_settings_have_the_usual_defaults():
    given = {"ESTANDARTE_MAIL_HOST": "smtp.club.example", "ESTANDARTE_MAIL_USER": ADDRESS}
    assert outside_services.mail_server(given) == ("smtp.club.example", 587, "starttls", ADDRESS, "", ADDRESS)
    assert outside_services.mail_server(given | {"ESTANDARTE_MAIL_SECURITY": "TLS"}).port == 465
    assert not outside_services.mail_server({}).host


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("PORT", "smtp"), ("PORT", "465"), ("SECURITY", "ssl3"), ("PASSWORD", "contraseña"), ("USER", "íñigo")),
        *(("FROM", "nobody"), ("FROM", f"Liga, Club <{ADDRESS}>"), ("FROM", f"{ADDRESS} Liga"), ("FROM", "liga@")),
    ],
)
def test_a_wrong_mail_setting_is_named(name, value):
    given = {"ESTANDARTE_MAIL_HOST": "smtp.club.example", "ESTANDARTE_MAIL_FROM": ADDRESS}
    with pytest.raises(BadInput, match=f"ESTANDARTE_MAIL_{name}"):
        outside_services.mail_server(given | {f"ESTANDARTE_MAIL_{name}": value})


def test_a_director_can_remind_them_now_twice_a_day_and_the_usual_reminder_still_comes(connected, mentioned, mails):
    cast = connected.cast
    choose(connected, "pau", by_mail="on")
    connected.order(cast.marta, "hold")
    connected.post(cast.director, "remind_now")
    jobs.run_due()
    assert (mentioned(), [mail.to for mail in mails]) == ([{"inigo", "lucia"}], [["pau@club.example"]])
    assert "Diego sends a reminder" in words(connected.get(None, "log"))
    connected.clock.advance(hours=11)
    assert "reminded a short while ago" in words(connected.post(cast.director, "remind_now"))
    jobs.run_due()
    assert mentioned() == []
    connected.clock.advance(hours=1)
    connected.post(cast.director, "remind_now")
    wait_until(connected, DAY)
    assert (mentioned(), len(mails)) == ([{"inigo", "lucia"}] * 2, 3)


def test_the_desk_lists_those_whom_no_reminder_reaches(connected, mentioned):
    connected.post(connected.cast.pau, "contacts", line="600 111 222")
    assert "No reminder reaches them 1 Pau 600 111 222" in words(connected.get(connected.cast.director, "direct"))


def test_no_post_or_mail_carries_a_contact_line_or_a_comment(connected, discord, mails):
    cast = connected.cast
    choose(connected, "inigo", by_mail="on", by_discord="on", discord_id=IDS["inigo"])
    connected.post(cast.marta, "contacts", line="600 111 222")
    connected.order(cast.marta, "charge 23 24 25")
    connected.reach_deadline()
    connected.post(cast.marta, "comment", 1, 1, comment="En mi casa")
    connected.post(cast.director, "remind_now")
    jobs.run_due()
    connected.reach_deadline()
    sent = str([vars(post) for post in discord.posts]) + "".join(mail.body for mail in mails)
    assert "You still have something to do" in sent
    assert "Marta" in sent
    assert not any(private in sent for private in ("600 111 222", "En mi casa"))
