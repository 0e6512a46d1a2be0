"""Proving who a guest is, by signing something that holds for this one connection only."""

from hashlib import sha256
from typing import Annotated, Literal, TypeAlias

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from msgspec import Meta, Struct

from engine.net.errors import Malformed

Role: TypeAlias = Literal["seat", "heir"]


class Prove(Struct, frozen=True, tag="prove"):
    key: Annotated[bytes, Meta(min_length=32, max_length=32)]
    signature: Annotated[bytes, Meta(max_length=64)]


def prove(secret: bytes, pin: str, nonce: str, role: Role = "seat") -> Prove:
    key = Ed25519PrivateKey.from_private_bytes(secret)
    return Prove(key.public_key().public_bytes_raw(), key.sign(_statement(role, pin, nonce)))


def key_of(secret: bytes) -> str:
    """The fingerprint that a table knows this secret's owner by."""
    return _shortened(Ed25519PrivateKey.from_private_bytes(secret).public_key().public_bytes_raw())


def fingerprint(proof: Prove, pin: str, nonce: str, role: Role = "seat") -> str:
    """Raises Malformed if the proof is false."""
    try:
        key = Ed25519PublicKey.from_public_bytes(proof.key)
        key.verify(proof.signature, _statement(role, pin, nonce))
    except (InvalidSignature, ValueError) as error:
        raise Malformed("the signature does not match") from error
    return _shortened(proof.key)


def _shortened(key: bytes) -> str:
    return sha256(key).hexdigest()[:32]


def _statement(role: Role, pin: str, nonce: str) -> bytes:
    """With the pin in it, another table cannot pass a guest's proof on to this one."""
    return f"tableside {role} {pin} {nonce}".encode()
