"""A table's own certificate. Only a host needs this, and its imports are slow."""

import secrets
import ssl
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import (
    BestAvailableEncryption,
    Encoding,
    NoEncryption,
    PrivateFormat,
    load_pem_private_key,
)

from engine.net.transport.tls import context_for, pin_of


def pin_in(pem: str) -> str:
    """Raises ValueError unless it holds a certificate and its key."""
    certificate = x509.load_pem_x509_certificate(pem.encode())
    try:
        if load_pem_private_key(pem.encode(), None).public_key() != certificate.public_key():
            raise ValueError("the key is not the certificate's")
    except (TypeError, UnsupportedAlgorithm) as error:
        raise ValueError(str(error)) from error
    return pin_of(certificate.public_bytes(Encoding.DER))


def new_certificate() -> str:
    """With its key, as PEM. It is saved with a game, so that guests know the resumed table."""
    key = ec.generate_private_key(ec.SECP256R1())
    secret = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return (secret + _self_signed(key).public_bytes(Encoding.PEM)).decode()


def host_context(pem: str) -> ssl.SSLContext:
    key = load_pem_private_key(pem.encode(), None)
    certificate = x509.load_pem_x509_certificate(pem.encode())
    # `ssl` reads keys only from files, so the file is useless without this password.
    password = secrets.token_hex().encode()
    locked = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, BestAvailableEncryption(password))
    context = context_for(ssl.PROTOCOL_TLS_SERVER)
    with TemporaryDirectory() as folder:
        path = Path(folder, "table.pem")
        path.write_bytes(locked + certificate.public_bytes(Encoding.PEM))
        context.load_cert_chain(path, password=password)
    return context


def _self_signed(key: ec.EllipticCurvePrivateKey) -> x509.Certificate:
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Tableside")])
    now = datetime.now(UTC)
    return (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + timedelta(days=3650))
        .sign(key, SHA256())
    )
