"""What should stay level as commands, servers and days pile up."""

from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bot.database.address import sqlite_address
from tests.benchmarks import catalogue, workloads
from tests.benchmarks.measuring import BARE, burst, ms, resident, running, seconds_for
from tests.benchmarks.workloads import MIX
from tests.support.company import found, people
from tests.support.many_servers import copy_to_servers


def _row(name, small, large, show):
    return name, show(small), show(large), f"{large / small - 1:+.0%}"


async def memory():
    """So many parties play that their cache is always full."""
    yield "Commands answered", "Memory / bare", "Ratio", "Target"
    async with running() as bot, running(**BARE) as bare:
        await bot.restart()  # only the start that migrates loads Alembic
        tables = [await found(bot.discord, server) for server in range(199 + catalogue.TABLES)]
        visitor = people(bare.discord)
        await catalogue.use(tables[199:])
        for sent in range(0, 100_000, 50):
            numbers = range(sent, sent + 50)
            await burst(MIX[n % len(MIX)](tables[n % 199], n // 7) for n in numbers)
            if sent < 10_000:
                await burst(workloads.bare_command(visitor, n) for n in numbers)
            if numbers.stop in {10_000, 100_000}:
                used, least = resident(bot.process), resident(bare.process)
                sizes = f"{used:.0f} / {least:.0f} MiB", f"{used / least:.1f}×"
                yield f"{numbers.stop:,}", *sizes, "2.5×"


async def servers():
    yield "Median", "1,000 servers", "100,000 servers", "Change"
    async with AsyncExitStack() as stack:
        folder, rng, sides = Path(stack.enter_context(TemporaryDirectory())), Random(0), []
        for total in (1_000, 100_000):
            address = sqlite_address(folder / f"{total}.db")
            bot = await stack.enter_async_context(running(DATABASE_URL=address))
            await found(bot.discord)
            await copy_to_servers(address, total)
            await bot.restart()
            sides.append([people(bot.discord, n) for n in rng.sample(range(total), 1_000)])
        for name, workload in (
            ("`/gear coins`", workloads.stored_change),
            ("`/party show`", workloads.stored_read),
        ):
            times = [
                [await seconds_for(workload(table, n)) for table in pair]
                for n, pair in enumerate(zip(*sides, strict=True))
            ]
            yield _row(name, *map(median, zip(*times, strict=True)), ms)


async def _days_of_a_journey(effects=(), **parts):
    async with running() as bot:
        gm, *_ = await found(bot.discord)
        for effect in effects:
            await gm.command("effect add", effect=effect, character="party", level=5)
        card, times = await gm.command("journey start", route="90000", **parts), []
        for day in range(1_050):
            if day % 100 == 0:  # a restart empties the rate limit
                await bot.restart()
                await gm.command("journey status")
            times.append(await seconds_for(gm.press(card, "day")))
    return median(times[:50]), median(times[1_000:])


async def journey():
    yield "Median", "Days 1 to 50", "Days 1,001 to 1,050", "Change"
    yield _row("*Travel a day*", *await _days_of_a_journey(), ms)
    wilds = {"supplies": True, "climate": "temperate", "navigation": True}
    fed = await _days_of_a_journey(["create food and water", "endure elements"], **wilds)
    yield _row("With supplies, weather and navigation", *fed, ms)
