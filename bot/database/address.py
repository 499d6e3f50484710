"""`DATABASE_URL` as people write it, and as SQLAlchemy wants it."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.errors import HostError

_DRIVERS = {
    "sqlite": "sqlite+pysqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}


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
    return url


def passwords_in(address: str) -> list[str]:
    """What in an address must never be printed."""
    url = parse_address(address)
    query = url.normalized_query
    words = (url.password, *query.get("password", ()), *query.get("sslpassword", ()))
    return [word for word in words if word]
