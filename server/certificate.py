"""TLS for `serve --https`. Browsers open the live camera only on a secure address."""

import ipaddress
import ssl
import tempfile
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from ..assistant.decks.store import user_deck_folder
from ..errors import KeyspotterError

_LIFETIME = timedelta(days=397)  # The longest that every phone accepts.


def own_certificate(hosts: Sequence[str]) -> Path:
    """A PEM file with a self-signed certificate and its key. It is kept, so that phones ask only once."""
    path = user_deck_folder().parent / "https.pem"
    names = [_general_name(host) for host in dict.fromkeys(hosts)]
    if not _still_serves(path, names):
        path.parent.mkdir(parents=True, exist_ok=True)
        # A temporary file is readable by its owner alone.
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            file.write(_generate(names))
        Path(file.name).replace(path)
    return path


def check_certificate(certificate: Path, key: Path | None) -> None:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate, key, password="")
    except OSError as error:
        raise KeyspotterError(
            f"Cannot use the certificate {certificate}. Give --cert a PEM certificate "
            "and --key its own PEM key, without a password."
        ) from error


def _general_name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ipaddress.ip_address(host))
    except ValueError:
        return x509.DNSName(host.encode("idna").decode())


def _still_serves(path: Path, names: list[x509.GeneralName]) -> bool:
    try:
        check_certificate(path, None)
        certificate = x509.load_pem_x509_certificate(path.read_bytes())
        covered = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except (ValueError, x509.ExtensionNotFound):
        return False
    fresh = certificate.not_valid_after_utc > datetime.now(UTC) + timedelta(days=1)
    return fresh and set(names) <= set(covered)


def _generate(names: list[x509.GeneralName]) -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Keyspotter")])
    start = datetime.now(UTC) - timedelta(days=1)  # The phone's clock may be behind.
    certificate = (
        x509.CertificateBuilder(subject, subject, key.public_key(), x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + _LIFETIME)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return certificate.public_bytes(pem) + private
