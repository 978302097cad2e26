"""What can be said of Discord's addresses and messages with no server at all."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from estandarte.formats.discord import markup
from estandarte.formats.discord.webhooks import is_allowed
from tests.notices.stand_in import Received, broken_limits


@pytest.mark.parametrize(
    "address",
    [
        "https://discord.com/api/webhooks/123/aB-c_9",
        "https://discordapp.com/api/webhooks/123/abc/",
        "https://canary.discord.com/api/v10/webhooks/123/abc",
        "https://ptb.discord.com/api/webhooks/123/abc?thread_id=77",
    ],
)
def test_discords_own_webhook_addresses_are_allowed(address):
    assert is_allowed(address)


@pytest.mark.parametrize(
    "address",
    [
        "http://discord.com/api/webhooks/123/abc",
        "https://discord.com.example/api/webhooks/123/abc",
        "https://notdiscord.com/api/webhooks/123/abc",
        "https://discord.com@club.example/api/webhooks/123/abc",
        "https://club.example\\@discord.com/api/webhooks/123/abc",
        "https://club.example/https://discord.com/api/webhooks/123/abc",
        "https://discord.com:8443/api/webhooks/123/abc",
        "https://discord.com/api/webhooks/123/abc/../../../users",
        "https://discord.com/api/webhooks/123/abc?wait=false",
        "https://discord.com/api/webhooks/123/abc\n",
        "https://discord.com/api/webhooks/123",
        "https://discord.com/channels/123/456",
        "http://127.0.0.1:8000/api/webhooks/123/abc",
        "",
    ],
)
def test_any_other_address_is_refused(address):
    assert not is_allowed(address)


def test_the_operator_can_allow_another_origin_exactly():
    origins = ["http://127.0.0.1:800"]
    assert is_allowed("http://127.0.0.1:800/api/webhooks/1/a", origins)
    assert not is_allowed("http://127.0.0.1:8000/api/webhooks/1/a", origins)


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("Íñigo «el Rojo» (2.º)", "Íñigo «el Rojo» (2.º)"),
        ("@everyone", "@\u200beveryone"),
        ("<@&12> <t:1:R>", "\\<@\u200b&12\\> \\<t\\:1\\:R\\>"),
        ("**a** _b_ ~~c~~ `d` ||e||", r"\*\*a\*\* \_b\_ \~\~c\~\~ \`d\` \|\|e\|\|"),
        ("[here](https://club.example)", r"\[here\](https\:\/\/club.example)"),
        ("\\*", r"\\\*"),
        ("# big\n> quote", r"\# big \> quote"),
        ("-# small", r"\-# small"),
        ("1. first :fire:", r"1\. first \:fire:"),
        ("a\u202eb\r\nc", "a b c"),
    ],
)
def test_users_words_reach_discord_as_text(typed, sent):
    assert markup.plain(typed) == sent


@settings(max_examples=15, deadline=None, derandomize=True)
@given(
    st.lists(st.tuples(st.text("a*😀@ \n<", min_size=1, max_size=6), st.integers(1, 2500)), max_size=14),
    st.integers(0, 230),
)
def test_a_post_of_any_length_fits_the_limits_and_loses_nothing(repeats, people):
    texts, ids = [piece * times for piece, times in repeats], [str(10**19 + number) for number in range(people)]
    sections = [markup.Section("Title", markup.prose(text)) for text in texts]
    post = markup.Post("Heading", "https://club.example/", "*" * 80, "A lead", sections, ids)
    messages = markup.messages(post)
    assert [broken for message in messages for broken in broken_limits(message)] == []
    said = "".join(embed["description"] for message in messages for embed in message["embeds"])
    assert re.sub(r"[\\\u200b\s]", "", said) == re.sub(r"\s", "", "".join(texts))
    assert sorted(each for message in messages for each in Received("", {}, message, {}).pinged) == ids
