"""Each command beside the bare bot. They take turns, so that a busy moment slows both."""

from itertools import count
from statistics import median

from tests.benchmarks import workloads
from tests.benchmarks.measuring import BARE, burst, ms, resident, running, seconds_for
from tests.support.company import Company, found

WARM_UP, ROUNDS, IN_A_ROW, BURST = 100, 7, 100, 300
TABLES = 50  # enough that nobody meets the rate limit


class Subject:
    def __init__(self, workload, tables):
        numbers = count()
        self.send = lambda: workload(tables[(n := next(numbers)) % len(tables)], n)
        self.singles, self.bursts = [], []

    async def take_turn(self):
        self.singles += [await seconds_for(self.send()) for _ in range(IN_A_ROW)]
        self.bursts.append(await burst(self.send() for _ in range(BURST)))


def _beside(ours, bare):
    return f"{ms(median(ours))} / {ms(median(bare))}", f"{median(ours) / median(bare):.1f}×"


async def commands():
    yield "Command", "Median / bare", "Ratio", f"Burst of {BURST} / bare", "Ratio", "Target"
    async with running() as bot, running(**BARE) as bare:
        await bot.restart()  # only the start that migrates loads Alembic
        tables = [await found(bot.discord, server) for server in range(TABLES)]
        visitors = [Company(bare.discord.user(server=n), None, None) for n in range(TABLES)]
        for target, group in (("2×", workloads.CHEAP), ("8×", workloads.DEARER)):
            for name, workload in group.items():
                plain = workload if workload is workloads.autocomplete else workloads.bare_command
                pair = ours, theirs = Subject(workload, tables), Subject(plain, visitors)
                for subject in pair:
                    await burst(subject.send() for _ in range(WARM_UP))
                for subject in pair * ROUNDS:
                    await subject.take_turn()
                singly = _beside(ours.singles, theirs.singles)
                yield name, *singly, *_beside(ours.bursts, theirs.bursts), target
        used, least = resident(bot.process), resident(bare.process)
        yield "Memory", f"{used:.0f} / {least:.0f} MiB", f"{used / least:.1f}×", "", "", "2.5×"
