"""TLS without an authority: a table makes its own certificate, and guests pin it."""

import ssl
from hashlib import sha256


def pin_of(certificate: bytes) -> str:
    return sha256(certificate).hexdigest()


def guest_context() -> ssl.SSLContext:
    """It accepts any certificate: the caller checks the pin before it says anything."""
    context = context_for(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


def context_for(side: int) -> ssl.SSLContext:
    context = ssl.SSLContext(side)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    return context
