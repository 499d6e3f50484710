"""Everyday commands beside the release, whose checkout $BENCHMARK_RELEASE names."""

import os
from statistics import median

import psutil

from tests.benchmarks import workloads
from tests.benchmarks.measuring import burst, ms, resident, running, seconds_for
from tests.benchmarks.round_trips import BURST, ROUNDS, TABLES, WARM_UP, Subject
from tests.support.company import found

# A tenth is to be told apart on a machine whose speed drifts, so the turns are short.
TURNS = 5
IN_A_ROW = 20

EVERYDAY = {
    **workloads.CHEAP,
    "`/roll`": lambda table, n: table.gm.command("roll", dice=f"1d20+{n % 9}"),
    **workloads.READS,
    "`/travel`, a typed speed": workloads.travel_alone,
    "`/march`": workloads.march,
    "`/gear list`": lambda table, _n: table.ann.command("gear list"),
    "`/gear coins`": workloads.stored_change,
    "`/gear give`": lambda table, _n: table.ann.command("gear give", item="1 cp", to="Oswin"),
}


class Side:
    """One of the two bots, with its tables."""

    def __init__(self, bot):
        self.bot = bot
        self.tables = []

    async def set_up(self):
        await self.bot.restart()  # only the start that migrates loads Alembic
        self.tables = [await found(self.bot.discord, server) for server in range(TABLES)]
        for table in self.tables:
            await table.ann.command("gear coins", amount="200 cp")

    def processor_seconds(self):
        times = psutil.Process(self.bot.process.pid).cpu_times()
        return times.user + times.system


def _change(ours, theirs):
    return f"{ours / theirs - 1:+.0%}"


async def _compared(sides, workloads_by_side, at_once=BURST):
    subjects = [
        Subject(workload, side.tables, at_once)
        for side, workload in zip(sides, workloads_by_side, strict=True)
    ]
    for subject in subjects:
        for _ in range(WARM_UP // TABLES):
            await burst(subject.send() for _ in range(TABLES))
    before = [side.processor_seconds() for side in sides]
    for _ in range(ROUNDS):
        for subject in subjects * TURNS:
            subject.singles += [await seconds_for(subject.send()) for _ in range(IN_A_ROW)]
        for subject in subjects:
            subject.bursts.append(await burst(subject.send() for _ in range(at_once)))
    used = [side.processor_seconds() - start for side, start in zip(sides, before, strict=True)]
    medians = [median(subject.singles) for subject in subjects]
    bursts = [median(subject.bursts) for subject in subjects]
    return " / ".join(map(ms, medians)), _change(*medians), _change(*bursts), _change(*used)


async def commands():
    yield "Command", "Median / release", "Change", "Burst", "Processor time"
    if not (release := os.environ.get("BENCHMARK_RELEASE")):
        return
    async with running() as ours, running(PYTHONPATH=release) as theirs:
        sides = [Side(ours), Side(theirs)]
        for side in sides:
            await side.set_up()
        for name, workload in EVERYDAY.items():
            yield name, *await _compared(sides, [workload, workload])
        presses = []
        for side in sides:
            cards = {
                table: await table.gm.command("journey start", route="90000")
                for table in side.tables
            }
            presses.append(workloads.journey_press(cards))
        # One a server, since a card takes only the first of several presses.
        yield "*Travel a day*", *await _compared(sides, presses, TABLES)
        sizes = [resident(side.bot.process) for side in sides]
        yield "Memory afterwards", "{:.0f} / {:.0f} MiB".format(*sizes), _change(*sizes), "", ""
