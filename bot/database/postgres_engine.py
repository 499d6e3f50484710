"""Connections to PostgreSQL, which give up on a server that has fallen silent."""

import os
from typing import Any

import psycopg
from sqlalchemy import URL, Engine, create_engine, event

from bot.database.certificates import require_readable, with_usable_files
from bot.errors import HostError

SERVER_SECONDS = 5

_DEFAULTS = {
    "connect_timeout": SERVER_SECONDS,
    "gssencmode": "disable",  # it would take the place of TLS, and of the checks asked of that
}
# libpq would try only the one folder that it was built with.
_LOCAL_SERVER = "/run/postgresql,/var/run/postgresql,/tmp,/private/tmp,localhost"


class Silence(psycopg.OperationalError):
    """The server did not answer in time."""


class _Connection(psycopg.Connection[Any]):
    """libpq has no limit of its own on the wait for an answer."""

    answer_seconds: float | None = None

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or self.answer_seconds)
        except psycopg.errors._WaitTimeout:
            self.close()
            raise Silence(f"no answer in {self.answer_seconds} seconds") from None


def is_out_of_reach(error: BaseException | None) -> bool:
    """Whether the driver's error is about the connection, and not about one statement."""
    return isinstance(error, psycopg.OperationalError) and error.sqlstate is None


def require_usable(url: URL) -> None:
    """Name a parameter that cannot be honoured."""
    known = {option.keyword.decode() for option in psycopg.pq.Conninfo.get_defaults()}
    if unknown := sorted(url.query.keys() - known - {"servicefile"}):
        raise HostError(f"DATABASE_URL's {unknown[0]} is not a parameter of libpq: remove it.")
    if not str(url.query.get("connect_timeout", 0)).isdecimal():
        raise HostError("DATABASE_URL's connect_timeout should be a whole number of seconds.")
    require_readable(url.query)


def _completed(given: dict[str, Any]) -> dict[str, Any]:
    parameters = {**_DEFAULTS, **given, "client_encoding": "utf8"}
    names_server = any(
        name in parameters or f"PG{name.upper()}" in os.environ
        for name in ("host", "hostaddr", "service")
    )
    if not names_server and os.name != "nt":
        parameters["host"] = _LOCAL_SERVER
    return parameters


def postgres_engine(url: URL, answer_seconds: float | None, **options: Any) -> Engine:
    """With no `answer_seconds`, a statement may take any time."""
    if service_file := url.query.get("servicefile"):  # libpq takes it from the environment alone
        os.environ["PGSERVICEFILE"] = str(service_file)
        url = url.difference_update_query(["servicefile"])
    engine = create_engine(url, hide_parameters=True, **options)

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, _dsn: object, given: dict[str, Any]) -> Any:
        with with_usable_files(_completed(given)) as parameters:
            connection = _Connection.connect(**parameters)
        connection.answer_seconds = answer_seconds
        if answer_seconds:
            # A statement, since PgBouncer refuses it as a parameter of the connection.
            connection.execute(f"SET lock_timeout = '{SERVER_SECONDS}s'")
            connection.commit()
        return connection

    return engine
