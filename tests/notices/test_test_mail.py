"""The administrator tries the site's mail."""

import pytest

from tests.league import words


@pytest.fixture
def press(cast, client_for):
    def press(address="adela@club.example"):
        cast.admin.email = address
        cast.admin.save()
        return words(client_for(cast.admin, language="en").post("/accounts/test-mail/", follow=True))

    return press


def test_it_goes_at_once_and_greets_as_the_senders_domain(press, smtp):
    assert "has taken a test for adela@club.example" in press()
    assert (smtp.commands[0], smtp.commands[2]) == ("ehlo club.example", "rcpt TO:<adela@club.example>")
    assert "localhost" not in smtp.mails[0]


def test_a_refusal_is_shown_in_the_servers_words(press, smtp):
    smtp.refusals = {"RCPT": "554 5.7.1 Relay access denied"}
    assert "The mail was not sent: 554 5.7.1 Relay access denied" in press()


def test_it_needs_an_address_to_go_to(press, smtp):
    assert ("Save your own e-mail address first" in press(""), smtp.commands) == (True, [])
