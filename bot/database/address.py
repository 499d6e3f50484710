"""`DATABASE_URL` as people write it, and as SQLAlchemy wants it."""

import os
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.database.certificates import SYSTEM
from bot.errors import HostError

_DRIVERS = {
    "sqlite": "sqlite+pysqlite",
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
}
# asyncpg's names, which hosting services and older settings have, and libpq's for the same.
_LIBPQ_NAMES = {"ssl": "sslmode", "database": "dbname"}


def sqlite_address(file: Path) -> str:
    return URL.create("sqlite", database=str(file)).render_as_string()


def parse_address(address: str) -> URL:
    """The URL with our driver. One that cannot work raises `HostError`."""
    try:
        url = make_url(address)
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise HostError(
            "DATABASE_URL should look like postgresql://user:password@host/name"
            " or sqlite:///path/to/file.db."
        ) from None
    return _sqlite(url) if url.get_backend_name() == "sqlite" else _postgres(url)


def _sqlite(url: URL) -> URL:
    if url.host or not url.database or url.database == ":memory:":
        raise HostError("DATABASE_URL needs a file for SQLite, as in sqlite:///path/to/file.db.")
    return url.set(database=str(Path(url.database).expanduser()))


def _postgres(url: URL) -> URL:
    if "@" in f"{url.host}{url.database}":  # the rest of the password would be taken for the host
        raise HostError("DATABASE_URL has more than one @: write any in the password as %40.")
    # Of a parameter that is given twice the last counts, but for a list of hosts.
    query = {name: values[-1] for name, values in url.normalized_query.items() if name != "host"}
    _respell(query)
    _check_named_roots(query)
    hosts = {name: value for name, value in url.query.items() if name == "host"}
    return url.set(query={**query, **hosts})


def _respell(query: dict[str, str]) -> None:
    for name, libpq_name in _LIBPQ_NAMES.items():
        if value := query.pop(name, None):
            query.setdefault(libpq_name, value)
    if query.pop("direct_tls", None):
        query["sslnegotiation"] = "direct"
    query.pop("prepared_statement_cache_size", None)  # it only tunes asyncpg


def _check_named_roots(query: dict[str, str]) -> None:
    """In its default mode, libpq goes on without TLS if the server's certificate is refused."""
    roots = query.get("sslrootcert")
    mode = query.get("sslmode") or os.environ.get("PGSSLMODE", "prefer")
    if roots == SYSTEM:
        query["sslmode"] = "verify-full"
    elif roots and mode in {"allow", "prefer"}:
        query["sslmode"] = "verify-ca"


def passwords_in(address: str) -> list[str]:
    """What in an address must never be printed."""
    url = parse_address(address)
    query = url.normalized_query
    words = (url.password, *query.get("password", ()), *query.get("sslpassword", ()))
    return [word for word in words if word]
