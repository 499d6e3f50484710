"""`DATABASE_URL` as hosting services give it: with libpq's parameters, TLS or a pooler."""

import os
import shutil
from pathlib import Path

import pytest
from sqlalchemy import make_url, text

from bot.database.transactions import Database, StorageUnavailable
from tests.support.company import found
from tests.support.databases import administer, needs_postgres
from tests.support.forked import ForkedBot
from tests.support.pgbouncer import needs_pgbouncer, pgbouncer
from tests.support.process import until

TLS = os.environ.get("TEST_POSTGRES_TLS")
needs_tls = pytest.mark.skipif(not TLS, reason="TEST_POSTGRES_TLS is not set")
ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


def having(database_url, query, **parts):
    url = make_url(database_url).set(query={}, **parts)
    return f"{url.render_as_string(hide_password=False)}?{query.format(tls=TLS)}"


async def ask(address, statement):
    async with Database(address) as database, database.reading() as session:
        return (await session.row(text(statement)))[0]


@needs_postgres
@pytest.mark.parametrize(
    ("query", "setting", "value"),
    [
        ("application_name=trail%20hand&connect_timeout=10", "application_name", "trail hand"),
        ("fallback_application_name=spare&connect_timeout=0", "application_name", "spare"),
        ("options=-c%20search_path%3Dcamp", "search_path", "camp"),
        ("channel_binding=prefer&gssencmode=disable&client_encoding=UTF8", "lock_timeout", "5s"),
        ("target_session_attrs=read-write&prepared_statement_cache_size=0", "lock_timeout", "5s"),
        ("keepalives_idle=30&application_name=a&application_name=b", "application_name", "b"),
    ],
)
async def test_parameters_reach_the_server(database_url, query, setting, value):
    assert await ask(having(database_url, query), f"SHOW {setting}") == value


@needs_postgres
@pytest.mark.parametrize("scheme", ["postgres", "postgresql+asyncpg", "postgresql+psycopg"])
@pytest.mark.parametrize("parameter", ["database", "dbname"])
async def test_other_spellings_reach_the_database(database_url, scheme, parameter):
    name = make_url(database_url).database
    address = having(database_url, f"{parameter}={name}", drivername=scheme, database="other")
    assert await ask(address, "SELECT current_database()") == name


@needs_postgres
async def test_a_service_file_is_read(database_url, tmp_path, monkeypatch):
    monkeypatch.setenv("PGSERVICEFILE", "")  # so that it is put back
    (tmp_path / "services").write_text("[camp]\napplication_name=served\n")
    address = having(database_url, f"service=camp&servicefile={tmp_path}/services")
    assert await ask(address, "SHOW application_name") == "served"


@needs_postgres
@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("autocommit=1", "autocommit"),
        ("channel_binding=yes", "channel_binding"),
        ("sslmode=verify", "sslmode"),
        ("connect_timeout=soon", "connect_timeout"),
        ("sslmode=require&sslrootcert=missing.crt", "sslrootcert"),
    ],
)
async def test_a_parameter_that_cannot_be_honoured_is_named(discord, tmp_path, query, named):
    address = f"postgresql://ann:hunter2@127.0.0.1:{make_url(discord.url).port}/camp?{query}"
    code, output = await ForkedBot(discord, tmp_path, DATABASE_URL=address).run()
    assert (code, len(output.splitlines())) == (1, 1)
    assert named in output
    assert "hunter2" not in output


@needs_tls
@pytest.mark.parametrize(
    ("query", "encrypted"),
    [
        ("sslmode=disable", False),
        ("sslmode=require", True),
        ("ssl=require", True),
        ("sslmode=verify-full&sslrootcert={tls}/root.crt", True),
        ("sslrootcert={tls}/root.crt", True),
    ],
)
async def test_tls_is_used_as_asked(database_url, query, encrypted):
    assert await ask(having(database_url, query), ENCRYPTED) is encrypted


@needs_tls
@pytest.mark.parametrize(
    ("query", "host"),
    [
        ("sslmode=verify-ca&sslrootcert={tls}/stranger.crt", "127.0.0.1"),
        ("sslmode=require&sslrootcert={tls}/stranger.crt", "127.0.0.1"),
        ("sslrootcert={tls}/stranger.crt", "127.0.0.1"),
        ("sslrootcert=system", "127.0.0.1"),
        ("sslmode=disable&sslrootcert=system", "127.0.0.1"),
    ],
)
async def test_a_server_that_cannot_prove_itself_is_refused(database_url, query, host):
    with pytest.raises(StorageUnavailable) as refusal:
        await ask(having(database_url, query, host=host), ENCRYPTED)
    assert "certificate verify failed" in refusal.value.reason


@needs_tls
@pytest.mark.parametrize("variable", ["SSL_CERT_FILE", "SSL_CERT_DIR"])
async def test_the_systems_roots_are_trusted_for_the_right_name(
    database_url, tmp_path, monkeypatch, variable
):
    root = shutil.copy(f"{TLS}/root.crt", tmp_path / "0123abcd.0")
    monkeypatch.setenv(variable, str(root if variable == "SSL_CERT_FILE" else tmp_path))
    assert await ask(having(database_url, "sslrootcert=system"), ENCRYPTED)
    for query in ("sslrootcert=system", "sslmode=verify-full&sslrootcert={tls}/root.crt"):
        with pytest.raises(StorageUnavailable) as refusal:
            await ask(having(database_url, query, host="localhost"), ENCRYPTED)
        assert 'does not match host name "localhost"' in refusal.value.reason


@needs_tls
async def test_a_client_certificate_logs_in(database_url, tmp_path):
    certificate, key = (Path(TLS, name) for name in ("client.crt", "client.key"))
    shutil.copy(key, tmp_path / "mounted.key")
    (tmp_path / "mounted.key").chmod(0o644)
    (tmp_path / "both.pem").write_bytes(certificate.read_bytes() + key.read_bytes())
    await administer("CREATE ROLE certified LOGIN")
    try:
        address = having(database_url, "sslrootcert={tls}/root.crt", username="certified")
        with pytest.raises(StorageUnavailable):
            await ask(address, "SELECT current_user")
        for files in (
            f"sslcert={certificate}&sslkey={key}",
            f"sslcert={certificate}&sslkey={tmp_path}/mounted.key",
            f"sslcert={tmp_path}/both.pem",
        ):
            assert await ask(f"{address}&{files}", "SELECT current_user") == "certified"
    finally:
        await administer("DROP ROLE certified")


@needs_tls
async def test_channel_binding_takes_both_scram_and_tls(database_url):
    scram = {"username": "scram", "password": "hunter2"}
    await administer("CREATE ROLE scram LOGIN PASSWORD 'hunter2'")
    try:
        bound = "sslmode=require&channel_binding=require"
        assert await ask(having(database_url, bound, **scram), ENCRYPTED)
        assert not await ask(having(database_url, "sslmode=disable", **scram), ENCRYPTED)
        for address in (
            having(database_url, "sslmode=disable&channel_binding=require", **scram),
            having(database_url, bound),  # a user whom the server lets in with no password
        ):
            with pytest.raises(StorageUnavailable) as refusal:
                await ask(address, ENCRYPTED)
            assert "channel binding required" in refusal.value.reason
    finally:
        await administer("DROP ROLE scram")


@needs_pgbouncer
async def test_session_pooling_works(discord, tmp_path, database_url):
    async with pgbouncer(database_url, "session") as address:
        assert await ask(address, "SHOW lock_timeout") == "5s"
        second = ForkedBot(discord, tmp_path, DATABASE_URL=address)
        async with ForkedBot(discord, tmp_path, DATABASE_URL=address) as first:
            _, ann, _ = await found(discord)
            for command in (("doctor",), ("backup", "copy.db")):
                code, output = await first.run(*command)
                assert code == 0, output
            try:
                await second.launch()
                await until(lambda: "waiting for it to stop" in second.log)
                await first.kill()
                await until(lambda: discord.gateway.identifies == 2)
                assert "→ 7 gp" in (await ann.command("gear coins", amount="7 gp")).text
            finally:
                await second.kill()
    assert not first.errors + second.errors


@needs_pgbouncer
async def test_transaction_pooling_is_a_fault(discord, tmp_path, database_url):
    async with pgbouncer(database_url, "transaction") as address:
        bot = ForkedBot(discord, tmp_path, DATABASE_URL=address)
        for command in (("doctor",), ()):
            code, output = await bot.run(*command)
            assert code == 1
            assert "set its pool_mode to session" in output
