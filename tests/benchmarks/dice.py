"""Rolling typed dice, against PyPI's d20. That overwrites lark, so it gets its own environment."""

import asyncio
import sys
from pathlib import Path
from subprocess import PIPE
from tempfile import TemporaryDirectory

_OURS = "import random, rules; rng = random.SystemRandom()", "rules.roll_formula({!r}, rng)"
_THEIRS = "import d20", "d20.roll({!r}).total"
_TIMER = "import sys, timeit; print(min(timeit.repeat(*sys.argv[1:], number=5000)) / 5000)"


async def _output(*command):
    process = await asyncio.create_subprocess_exec(*command, stdout=PIPE)
    output, _ = await process.communicate()
    assert process.returncode == 0
    return output


async def _microseconds(python, roller, formula):
    setup, statement = roller
    return 1e6 * float(await _output(python, "-c", _TIMER, statement.format(formula), setup))


async def against_d20():
    yield "Formula", "Trailhand", "d20 1.1.2"
    with TemporaryDirectory() as folder:
        python = Path(folder, "bin", "python")
        await _output(sys.executable, "-m", "venv", folder)
        await _output(python, "-m", "pip", "install", "--quiet", "d20==1.1.2")
        for formula in ("1d20+5", "4d6kh3"):
            ours = await _microseconds(sys.executable, _OURS, formula)
            theirs = await _microseconds(python, _THEIRS, formula)
            yield f"`{formula}`", f"{ours:.1f} µs", f"{theirs:.1f} µs"
