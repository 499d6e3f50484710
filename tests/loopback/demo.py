"""The demo, served by the real process."""

import re
import signal
from contextlib import asynccontextmanager

from tests.docs.pages import page
from tests.support.demo_page import ADDRESS, DemoPage
from tests.support.process import until

# The walk-through names these without the options that they need.
ONLY_NAMED = {"/journey start", "/journey heal", "/party ride"}


async def follow_the_walkthrough(demo):
    """From step 2, as the demo has done the first. The dice decide what a table's rows allow."""
    steps = page("walkthrough.md").split("\n## 2. ")[1]
    pasted = []
    for row in steps.splitlines():
        for line in re.findall(r"(?:^|`)(/[a-z][^`]*)", row):
            if line in ONLY_NAMED:
                continue
            reply = await demo.paste(line)
            pasted.append(line)
            assert reply["embeds"] or reply["attachments"], (line, reply["content"])
            assert not reply["ephemeral"] or row.startswith("|"), (line, reply["embeds"])
            if line == "/party balance":
                assert (await demo.press(reply, "Apply"))["components"] != reply["components"]
            if line.startswith("/journey plan"):
                await demo.press(reply, "Start")
    assert {"/party balance", "/journey go", "/journey end"} < set(pasted)


@asynccontextmanager
async def served(demo, *options, stop=signal.SIGTERM):
    await demo.launch("demo", *options)
    try:
        await until(lambda: ADDRESS.search(demo.log) or not demo.running)
        async with DemoPage(demo.log) as opened:
            yield opened
        demo.process.send_signal(stop)
        assert await demo.wait() == 0
    finally:
        await demo.kill()
    assert not demo.errors, demo.log
