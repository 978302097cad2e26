"""Discord, on the loopback interface: webhooks that hold a message to the documented limits, and its OAuth."""

import json
import re
import threading
from collections import deque
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

TOKEN = "s3cret-T0ken_of_the_webhook"
HANG = "hang"  # an answer that does not come until `release` is set


@dataclass
class Received:
    path: str
    headers: dict
    message: dict
    files: dict

    @property
    def text(self):
        embeds = (f"{embed.get('title', '')}\n{embed['description']}" for embed in self.message["embeds"])
        return "\n".join([self.message["content"], *embeds])

    @property
    def heading(self):
        found = re.match(r"\*\*\[(.*?)\]", self.message["content"])
        return found and found[1]

    @property
    def pinged(self):
        """As Discord decides it: all that the content names, unless `allowed_mentions` narrows it."""
        content = self.message["content"]
        allowed = self.message.get("allowed_mentions", {"parse": ["everyone", "roles", "users"]})
        named = {
            "everyone": re.findall("@(everyone|here)", content),
            "roles": re.findall(r"<@&(\d+)>", content),
            "users": re.findall(r"<@!?(\d+)>", content),
        }
        parsed = allowed.get("parse", [])
        return {each for kind in named for each in named[kind] if kind in parsed or each in allowed.get(kind, [])}


def length(text):
    return len(text.encode("utf-16-le")) // 2


def broken_limits(message):
    embeds = message["embeds"]
    limits = {
        "empty": (not message["content"] and not embeds, 0),
        "content": (length(message["content"]), 2000),
        "embeds": (len(embeds), 10),
        "all embeds": (sum(length(embed.get("title", "") + embed["description"]) for embed in embeds), 6000),
        "title": (max((length(embed.get("title", "")) for embed in embeds), default=0), 256),
        "description": (max((length(embed["description"]) for embed in embeds), default=0), 4096),
        "fields": (max((len(embed.get("fields", [])) for embed in embeds), default=0), 25),
        "mentions": (len(message.get("allowed_mentions", {}).get("users", [])), 100),
    }
    return [name for name, (size, limit) in limits.items() if size > limit]


class Discord(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.webhook = f"{self.origin}/api/webhooks/1/{TOKEN}"
        self.answers = deque()  # for the next requests: HANG, or (status, body, headers). Then it takes what is valid
        self.asked, self.posts = [], []
        self.hanging, self.release = threading.Event(), threading.Event()
        self.person = {"id": "400000000000000001", "username": "marta_wh", "avatar": "abc"}  # None refuses consent

    @property
    def headings(self):
        return [post.heading for post in self.posts if post.heading]

    def will_answer(self, status, body=None, **headers):
        self.answers.append((status, body or {}, {name.replace("_", "-"): value for name, value in headers.items()}))

    @contextmanager
    def running(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield self
        finally:
            self.release.set()
            self.shutdown()
            self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        query, person = dict(parse_qsl(address.query)), self.server.person
        if address.path == "/authorize":
            back = {"state": query["state"]} | ({"code": "the-code"} if person else {"error": "access_denied"})
            self.answer(302, {}, {"Location": f"{query['redirect_uri']}?{urlencode(back)}"})
        elif self.headers["Authorization"] == "Bearer the-token":
            self.answer(200, person, {})
        else:
            self.answer(401, {"message": "401: Unauthorized"}, {})

    def do_POST(self):
        body, discord = self.rfile.read(int(self.headers["Content-Length"])), self.server
        if self.path == "/token":
            asked = dict(parse_qsl(body.decode()))
            known = (asked["client_id"], asked["client_secret"], asked["code"]) == ("club", "hush", "the-code")
            return self.answer(*((200, {"access_token": "the-token"}) if known else (401, {})), {})
        received = Received(self.path, dict(self.headers), *self.parts(body))
        discord.asked.append(received)
        answer = discord.answers.popleft() if discord.answers else None
        if answer == HANG:
            discord.hanging.set()
            return discord.release.wait(60)
        if answer is None and (broken := broken_limits(received.message)):
            answer = (400, {"errors": broken}, {})
        if answer is None or answer[0] == 200:
            discord.posts.append(received)
        return self.answer(*answer or (200, {"id": "1"}, {}))

    def parts(self, body):
        if (kind := self.headers["Content-Type"]) == "application/json":
            return json.loads(body), {}
        whole = message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + body, policy=policy.HTTP)
        parts = {
            part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
            for part in whole.iter_parts()
        }
        return json.loads(parts.pop("payload_json")), parts

    def answer(self, status, body, headers):
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in {"Content-Type": "application/json", "Content-Length": len(content), **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_arguments):
        pass


def offer_sign_in(discord, settings, monkeypatch):
    """Turn on signing in with Discord, with every address of it pointed at the stand-in."""
    from allauth.socialaccount.providers.discord.views import DiscordOAuth2Adapter

    from estandarte.web.hosting import outside_services

    for name, path in {"authorize_url": "authorize", "access_token_url": "token", "profile_url": "me"}.items():
        monkeypatch.setattr(DiscordOAuth2Adapter, name, f"{discord.origin}/{path}")
    given = {"ESTANDARTE_DISCORD_CLIENT_ID": "club", "ESTANDARTE_DISCORD_SECRET": "hush"}
    settings.SOCIALACCOUNT_PROVIDERS = {"discord": outside_services.discord_provider(given)}
