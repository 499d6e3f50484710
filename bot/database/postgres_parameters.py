"""libpq's parameters in `DATABASE_URL`, as asyncpg takes them. None is dropped in silence."""

import os
import ssl
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

import truststore
from sqlalchemy import URL

from bot.errors import HostError

# SQLAlchemy hands these to the driver by itself.
_LEFT_IN_URL = {
    "host",
    "port",
    "user",
    "password",
    "database",
    "direct_tls",
    "servicefile",
    "prepared_statement_cache_size",
}
_FILES = {"sslrootcert", "sslcert", "sslkey", "sslcrl"}
# asyncpg applies these only to a TLS context that it makes itself.
_TLS_DETAILS = {*_FILES, "sslpassword", "ssl_min_protocol_version", "ssl_max_protocol_version"}
_READ_BY_DRIVER = {
    *_TLS_DETAILS,
    "sslmode",
    "sslnegotiation",
    "application_name",
    "options",
    "passfile",
    "service",
    "target_session_attrs",
    "krbsrvname",
    "gsslib",
}
# Values that allow what asyncpg does anyway.
_ALREADY_SO = {
    "channel_binding": {"disable", "prefer"},
    "client_encoding": {"auto", "utf8", "utf-8"},
    "gssencmode": {"disable", "prefer"},
    "keepalives": {"0"},
    "load_balance_hosts": {"disable"},
    "sslcertmode": {"allow"},
    "sslcompression": {"0"},
    "sslsni": {"1"},
}
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")

CHANNEL_BINDING_NOTICE = (
    "DATABASE_URL has channel_binding=require, which the driver lacks: the server must prove"
    " itself by its certificate instead, as with sslmode=verify-full."
)


def requires_channel_binding(url: URL) -> bool:
    """Whether the host is to be given `CHANNEL_BINDING_NOTICE`."""
    return "require" in url.normalized_query.get("channel_binding", ())


def split_parameters(url: URL) -> tuple[URL, dict[str, Any]]:
    """The URL for SQLAlchemy and the arguments for asyncpg, or a `HostError` for a parameter."""
    given = {
        name: values[-1]
        for name, values in url.normalized_query.items()
        if name not in _LEFT_IN_URL and values[-1].lower() not in _ALREADY_SO.get(name, ())
    }
    if requires_channel_binding(url):
        # Both defeat a server in the middle, and asyncpg has only this one.
        given.pop("channel_binding", None)
        given["sslmode"] = "verify-full"
        given.setdefault("sslrootcert", os.environ.get("PGSSLROOTCERT") or "system")
    if mode := given.pop("ssl", None):  # asyncpg's name for it
        given.setdefault("sslmode", mode)
    if name := given.pop("fallback_application_name", None):
        given.setdefault("application_name", name)

    arguments: dict[str, Any] = {}
    if database := given.pop("dbname", None):
        arguments["database"] = database
    if seconds := given.pop("connect_timeout", None):
        arguments["timeout"] = _timeout(seconds)
    if given.get("sslrootcert") == "system":
        del given["sslrootcert"]
        arguments["ssl"] = _trusting_the_system(given)
    _require_usable(given)
    mode = given.get("sslmode") or os.environ.get("PGSSLMODE", "prefer")
    if "sslrootcert" in given and mode in {"allow", "prefer"}:
        given["sslmode"] = "verify-ca"  # in those modes asyncpg would ignore the file
    # asyncpg reads libpq's names only from a URL. Its host and user come from SQLAlchemy.
    arguments["dsn"] = f"postgresql://?{urlencode(given)}"
    return url.difference_update_query(url.query.keys() - _LEFT_IN_URL), arguments


def _timeout(seconds: str) -> int | None:
    if not seconds.isdecimal():
        raise HostError("DATABASE_URL's connect_timeout should be a whole number of seconds.")
    return int(seconds) or None  # 0 is no limit


def _trusting_the_system(given: Mapping[str, str]) -> ssl.SSLContext:
    """It checks the server's name too, so no `sslmode` is stricter."""
    if details := sorted(given.keys() & _TLS_DETAILS):
        raise HostError(
            f"DATABASE_URL's {details[0]} cannot be honoured with the system's certificates:"
            " name a file of them in sslrootcert."
        )
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _require_usable(given: Mapping[str, str]) -> None:
    for name, value in given.items():
        if name not in _READ_BY_DRIVER:
            raise HostError(
                f"DATABASE_URL's {name} cannot be honoured: remove it if you can do without it."
            )
        if name == "sslmode" and value not in _SSL_MODES:
            raise HostError(f"DATABASE_URL's sslmode should be one of {', '.join(_SSL_MODES)}.")
        if name in _FILES and not os.access(value, os.R_OK):
            raise HostError(f"DATABASE_URL's {name} names {value}, which cannot be read.")
