import signal

import pytest

from tests.loopback.demo import follow_the_walkthrough, served
from tests.support.process import BotProcess


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_the_demo_serves_its_page_and_leaves_the_hosts_data_alone(discord, tmp_path, stop):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    demo = BotProcess(discord, tmp_path, DATABASE_URL="sqlite:///host.db", TMPDIR=scratch)
    async with served(demo, "--language", "ja", stop=stop):
        assert "アドレス" in demo.log
    assert (list(tmp_path.rglob("*.db")), discord.requests) == ([], {})


async def test_the_walkthroughs_commands_answer_in_the_page(discord, tmp_path):
    async with served(BotProcess(discord, tmp_path)) as demo:
        await follow_the_walkthrough(demo)
