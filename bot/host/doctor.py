"""`trailhand doctor`: what stands between the host and a working bot. It changes nothing."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import text

from bot.app import Trailhand
from bot.database.migrate import latest_revision, require_known, revision_of
from bot.database.pooling import require_own_sessions
from bot.database.transactions import Database
from bot.errors import HostError
from bot.host.config import Config
from bot.host.faults import PORTAL, explaining_discord, explaining_storage
from bot.host.logs import redact
from bot.host.network import connection_options
from bot.interaction.manifest import allows_user_install, differs, manifest, registered_commands
from bot.interaction.services import Services

_SERVERS_PER_SHARD = 2_500


class _Report:
    def __init__(self) -> None:
        self.faults = 0

    def line(self, verdict: str, subject: str, finding: str) -> None:
        print(redact(f"{verdict:<6}{subject}: {finding}"))

    def ok(self, subject: str, finding: str) -> None:
        self.line("ok", subject, finding)

    def fault(self, subject: str, finding: str) -> None:
        self.faults += 1
        self.line("FAULT", subject, finding)

    @contextmanager
    def checking(self, subject: str) -> Iterator[None]:
        """A fault ends this check and lets the others go on."""
        try:
            yield
        except HostError as error:
            self.fault(subject, str(error))


def _require_writable(file: Path) -> None:
    folder = next(parent for parent in file.resolve().parents if parent.exists())
    for path in filter(Path.exists, (folder, file)):
        if not os.access(path, os.W_OK):
            raise HostError(f"{path} may not be written to: give it to the bot's user.")


async def _database_state(database: Database) -> str:
    await require_own_sessions(database)
    revision = await revision_of(database)
    place = database.file or "PostgreSQL"
    require_known(revision)
    if database.file:
        _require_writable(database.file)
    if revision is None:
        return f"{place} will be set up at the first start"
    if database.file:
        async with database.reading() as session:
            if await session.rows(text("PRAGMA quick_check(1)")) != [("ok",)]:
                raise HostError(f"{place} is damaged: load a backup with `trailhand restore`.")
    upgrade = "" if revision == latest_revision() else ", to be upgraded at the next start"
    return f"{place}, format {revision}{upgrade}"


def _check_application(bot: Trailhand, report: _Report) -> None:
    application = bot.application
    assert application is not None
    if application.interactions_endpoint_url:
        report.fault(
            "Application",
            "Discord sends its commands to a web address and not to this bot: clear Interactions"
            f" Endpoint URL on the General Information page at {PORTAL}.",
        )
    elif application.guild_integration_config is None:
        report.fault(
            "Application",
            f"no server can add it: tick Guild Install on the Installation page at {PORTAL}.",
        )
    else:
        report.ok("Application", f"invite it with {bot.invite_link}")
    if allows_user_install(application):
        report.ok("User install", "people can use the rules commands anywhere")
    else:
        report.line("note", "User install", "off; to allow it, tick it on the Installation page")


async def _check_commands(bot: Trailhand, report: _Report) -> None:
    assert bot.application is not None
    ours = manifest(bot.tree, user_install=allows_user_install(bot.application))
    if differs(ours, await registered_commands(bot)):
        report.fault(
            "Commands", "Discord's differ from this version's: start the bot to sync them."
        )
    else:
        report.ok("Commands", f"all {len(ours)} are synced")


async def _check_shards(bot: Trailhand, config: Config, report: _Report) -> None:
    assert bot.application is not None
    advised, *_ = await bot.http.get_bot_gateway()
    servers = bot.application.approximate_guild_count
    shards = config.shard_count or 1
    if servers > shards * _SERVERS_PER_SHARD:
        report.fault(
            "Shards", f"{shards} cannot hold {servers} servers: set SHARD_COUNT={advised}."
        )
    else:
        report.ok("Shards", f"{shards} in use; Discord advises {advised}")


class _Visitor(Trailhand):
    """Logs in without reading the database or syncing."""

    async def setup_hook(self) -> None:
        await self.add_cogs()


async def _check_discord(config: Config, database: Database, report: _Report) -> None:
    if config.discord_token is None:
        raise HostError("DISCORD_TOKEN is not set: run `trailhand` for the steps to get one.")
    async with _Visitor(Services(database), **connection_options(config)) as bot:
        await bot.login(config.discord_token.get_secret_value())
        report.ok("Token", f"it belongs to {bot.user}")
        _check_application(bot, report)
        with report.checking("Commands"), explaining_discord():
            await _check_commands(bot, report)
        with report.checking("Shards"), explaining_discord():
            await _check_shards(bot, config, report)


async def examine(config: Config) -> None:
    """Print a line for each check, and raise if any found a fault."""
    report = _Report()
    logging.getLogger(Database.__module__).setLevel(logging.ERROR)  # the report says it once
    async with Database(config.database_address) as database:
        report.ok("Settings", "all are valid")
        with report.checking("Database"), explaining_storage():
            report.ok("Database", await _database_state(database))
        with report.checking("Token"), explaining_discord():
            await _check_discord(config, database, report)
    if report.faults:
        raise HostError(f"Faults to mend: {report.faults}.")
