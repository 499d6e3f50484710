import shutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import insert, inspect, text

from bot.database import migrate as migrations
from bot.database.migrate import latest_revision, migrate, revision_of
from bot.database.transactions import Database
from bot.errors import HostError
from bot.store import schema
from tests.support.databases import contents, needs_sqlite

NEXT_VERSION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9999", "{latest}"

def upgrade():
    op.create_table("wagons", sa.Column("id", sa.Integer, primary_key=True))
    {then}
"""


@pytest.fixture
async def used(database):
    async with database.changing() as session:
        await session.execute(insert(schema.parties), id=1, guild_id=2, channel_id=3, name="灯火")
    return database


@pytest.fixture
def install_next_version(tmp_path, monkeypatch):
    def install(then=""):
        folder = shutil.copytree(migrations.MIGRATIONS, tmp_path / "migrations")
        script = NEXT_VERSION.format(latest=latest_revision(), then=then)
        (folder / "versions" / "9999_wagons.py").write_text(script)
        monkeypatch.setattr(migrations, "MIGRATIONS", folder)

    return install


async def test_the_migrations_build_the_schema(database):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), schema.metadata)

    async with database.reading() as session:
        assert await session.run(differences) == []


async def test_a_newer_database_is_refused_untouched(used):
    async with used.changing() as session:
        await session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    before = await contents(used)
    with pytest.raises(HostError, match="newer Trailhand"):
        await migrate(used)
    assert (await revision_of(used), await contents(used)) == ("9999", before)


@needs_sqlite
async def test_sqlite_is_copied_before_an_upgrade(used, install_next_version):
    before, old = await contents(used), latest_revision()
    install_next_version()
    await migrate(used)
    assert await contents(used) == before | {"wagons": set()}
    copy = used.file.with_name(f"trailhand.before-upgrade-from-{old}.db")
    async with Database(f"sqlite:///{copy}") as kept:
        assert (await revision_of(kept), await contents(kept)) == (old, before)


async def test_a_failed_upgrade_changes_nothing(used, install_next_version):
    old = latest_revision()
    install_next_version(then="raise RuntimeError")
    with pytest.raises(RuntimeError):
        await migrate(used)
    async with used.reading() as session:
        tables = await session.run(lambda sync: inspect(sync).get_table_names())
    assert (await revision_of(used), "wagons" in tables) == (old, False)
