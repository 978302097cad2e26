"""A push service on the loopback interface, and the phones behind it.

It checks the signature by RFC 8292 and decrypts by RFC 8291, with none of the sender's libraries but the primitives.
"""

import json
import re
import secrets
import threading
import time
from collections import deque
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_decode as decode
from django.utils.http import urlsafe_base64_encode as encode

HANG = "hang"


def _key_at(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Device:
    def __init__(self, service, site_key):
        self.site_key, self.key, self.secret = (
            site_key,
            ec.generate_private_key(ec.SECP256R1()),
            secrets.token_bytes(16),
        )
        self.point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.endpoint = f"{service.origin}/push/{secrets.token_urlsafe()}"
        self.subscription = {
            "endpoint": self.endpoint,
            "public_key": encode(self.point),
            "auth_secret": encode(self.secret),
        }
        self.answers = deque()  # for the next requests: HANG, or (status, headers). Then it takes what is valid
        self.asked, self.shown = 0, []

    @property
    def texts(self):
        return [notice["body"] for notice in self.shown]

    def decrypt(self, body):
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self.key.exchange(ec.ECDH(), _key_at(sender))
        material = HKDF(SHA256(), 32, self.secret, b"WebPush: info\0" + self.point + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2"))


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin, self.devices = f"http://127.0.0.1:{self.server_port}", {}
        self.hanging, self.release = threading.Event(), threading.Event()

    def subscribe(self, site_key):
        device = Device(self, site_key)
        self.devices[device.endpoint] = device
        return device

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
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        device = self.server.devices[self.server.origin + self.path]
        device.asked += 1
        answer = device.answers.popleft() if device.answers else None
        if answer is HANG:
            self.server.hanging.set()
            self.server.release.wait(60)
            return
        if answer is None:
            self.check(device, body)
            device.shown.append(device.decrypt(body))
        status, headers = answer or (201, {})
        with suppress(OSError):
            self.send_response(status)
            for name, value in (headers | {"Content-Length": "0"}).items():
                self.send_header(name, value)
            self.end_headers()

    def check(self, device, body):
        signed, signature, key = re.fullmatch(r"vapid t=(.+)\.(.+), ?k=(.+)", self.headers["Authorization"]).groups()
        r, s = int.from_bytes(decode(signature)[:32]), int.from_bytes(decode(signature)[32:])
        _key_at(device.site_key).verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
        device.claims = claims = json.loads(decode(signed.split(".")[1]))
        assert (decode(key), claims["aud"]) == (device.site_key, self.server.origin)
        assert 0 < claims["exp"] - time.time() <= 24 * 3600
        assert self.headers["Content-Encoding"] == "aes128gcm"
        assert re.fullmatch(r"[\w-]{1,32}", self.headers["Topic"])
        assert int(self.headers["TTL"]) > 0
        assert len(body) <= 4096

    def log_message(self, *arguments):
        pass
