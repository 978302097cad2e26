"""The director's announcements, in the channel and by mail."""

import pytest

from estandarte.web import jobs
from tests.notices.test_reminders import choose

TEXT = "@everyone **Cena** <@123> ||hoy||\n\n[Apúntate](https://club.example/cena) <b>ya</b>"


@pytest.fixture
def mails(connected, settings, mailoutbox):
    settings.SENDS_MAIL, settings.DEFAULT_FROM_EMAIL = True, "liga@club.example"
    choose(connected, "marta", by_mail="on")
    choose(connected, "pau")
    return mailoutbox


def test_an_announcement_reaches_the_channel_and_those_who_take_mail_as_text(connected, cast, discord, mails):
    connected.post(cast.director, "add_announcement", title="# Gran *cena*", text=TEXT, send="on")
    jobs.run_due()
    [post], [mail] = discord.posts, mails
    assert post.pinged == set()
    assert post.message["embeds"][0]["description"].splitlines() == [
        r"**\# Gran \*cena\***",
        "",
        "@\u200beveryone Cena \\<@\u200b123\\> \\|\\|hoy\\|\\|",
        "",
        r"Apúntate \[1\] \<b\>ya\<\/b\>",
        "",
        "`[1]` <https://club.example/cena>",
    ]
    assert (mail.to, mail.subject) == (["marta@club.example"], "Liga de prueba: # Gran *cena*")
    assert mail.message().get_content_type() == "text/plain"
    assert "@everyone Cena <@123> ||hoy||\n\nApúntate [1] <b>ya</b>\n\n[1] https://club.example/cena" in mail.body


def test_nothing_is_sent_unasked_after_an_edit_or_once_removed(connected, cast, discord, mails):
    connected.post(cast.director, "add_announcement", title="Callado", text="Uno")
    connected.post(cast.director, "edit_board_item", 1, title="Callado", text="Dos", send="on")
    connected.post(cast.director, "add_announcement", title="Errata", text="Tres", send="on")
    connected.post(cast.director, "remove_board_item", 2)
    jobs.run_due()
    assert [item.text for item in connected.league.board_items.all()] == ["Dos"]
    assert (discord.posts, mails) == ([], [])


def test_an_event_is_told_when_announced_as_its_round_opens_and_when_withdrawn(connected, cast, discord, mails):
    connected.post(cast.director, "announce_event", round=2, title="*Invierno*", story="@here nieva", income=-1)
    jobs.run_due()
    told = "An event for round 2: “\\*Invierno\\*”. Income at the close: \N{MINUS SIGN}1."
    assert f"{told} @\u200bhere nieva" in discord.posts[0].text
    assert mails[0].subject == "Liga de prueba: Event: “*Invierno*”"
    connected.reach_deadline()
    connected.reach_deadline()
    assert any(f"In the new round\n- {told}" in post.text for post in discord.posts)
    connected.post(cast.director, "withdraw_event", 1)
    jobs.run_due()
    assert "is withdrawn" in discord.posts[-1].text
    assert "is withdrawn" in mails[-1].body
