"""The TLS files that `DATABASE_URL` names, as libpq must be given them."""

import os
import ssl
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot.errors import HostError

SYSTEM = "system"

_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
# Where macOS and the Linux distributions keep their roots, for a Python that does not know.
_BUNDLES = (
    "/etc/ssl/cert.pem",
    "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
    "/etc/ssl/certs/ca-certificates.crt",
    "/etc/ssl/ca-bundle.pem",
)
_OPEN_TO_OTHERS = 0o077


def require_readable(parameters: Mapping[str, Any]) -> None:
    """libpq would connect without a file that is missing, and check less."""
    for name in _FILES:
        file = parameters.get(name, SYSTEM)
        if file != SYSTEM and not os.access(file, os.R_OK):
            raise HostError(f"DATABASE_URL's {name} names {file}, which cannot be read.")


def _system_roots() -> bytes:
    """psycopg brings an OpenSSL of its own, which does not know where they are."""
    paths = ssl.get_default_verify_paths()
    files = [Path(paths.cafile)] if paths.cafile else []
    if paths.capath:
        files += Path(paths.capath).glob("????????.[0-9]")
    roots = [file.read_bytes() for file in files or map(Path, _BUNDLES) if file.is_file()]
    if os.name == "nt":
        stored = ssl.create_default_context().get_ca_certs(binary_form=True)
        roots += [ssl.DER_cert_to_PEM_cert(root).encode() for root in stored]
    return b"\n".join(roots)


def _files_to_make(parameters: Mapping[str, Any]) -> Iterator[tuple[str, bytes]]:
    if parameters.get("sslrootcert") == SYSTEM:
        yield "sslrootcert", _system_roots()
    if "sslkey" in parameters:
        key = Path(parameters["sslkey"])
        if key.stat().st_mode & _OPEN_TO_OTHERS:  # as a mounted secret is, and libpq refuses
            yield "sslkey", key.read_bytes()
    elif "sslcert" in parameters:
        certificate = Path(parameters["sslcert"]).read_bytes()
        if b"PRIVATE KEY" in certificate:
            yield "sslkey", certificate


@contextmanager
def with_usable_files(parameters: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """The parameters for one connection. Files made for it are private, and end with the block."""
    usable = dict(parameters)
    with ExitStack() as stack:
        for name, content in _files_to_make(parameters):
            file = Path(stack.enter_context(TemporaryDirectory(prefix="trailhand-")), name)
            file.touch(mode=0o600)
            file.write_bytes(content)
            usable[name] = str(file)
        yield usable
