"""Proving who a guest is, by signing something that holds for this one connection only."""

from hashlib import sha256
from typing import Annotated

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from msgspec import Meta

from engine.net.errors import Malformed
from engine.table.messages import Message


class Prove(Message, frozen=True):
    key: Annotated[bytes, Meta(min_length=32, max_length=32)]
    signature: Annotated[bytes, Meta(max_length=64)]


def prove(secret: bytes, pin: str, nonce: str) -> Prove:
    key = Ed25519PrivateKey.from_private_bytes(secret)
    return Prove(key.public_key().public_bytes_raw(), key.sign(_statement(pin, nonce)))


def fingerprint(proof: Prove, pin: str, nonce: str) -> str:
    """Raises Malformed if the proof is false."""
    try:
        Ed25519PublicKey.from_public_bytes(proof.key).verify(
            proof.signature, _statement(pin, nonce)
        )
    except (InvalidSignature, ValueError) as error:
        raise Malformed("the signature does not match") from error
    return sha256(proof.key).hexdigest()[:32]


def _statement(pin: str, nonce: str) -> bytes:
    """With the pin in it, another table cannot pass a guest's proof on to this one."""
    return f"tableside seat {pin} {nonce}".encode()
