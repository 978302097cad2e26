"""The key with which the site signs its pushes, made the first time that it is needed."""

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from estandarte.web.models import PushKey


def _new() -> str:
    return urlsafe_base64_encode(ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value.to_bytes(32))


def private_key() -> str:
    return PushKey.objects.get_or_create({"private": _new}, pk=1)[0].private


def public_key() -> bytes:
    key = ec.derive_private_key(int.from_bytes(urlsafe_base64_decode(private_key())), ec.SECP256R1())
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
