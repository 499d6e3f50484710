"""The package as a newcomer and a host get it. It downloads, so it waits for --full."""

import re
import subprocess
import sys

import pytest

from tests.docs.pages import page
from tests.loopback.demo import follow_the_walkthrough, served
from tests.support.company import found
from tests.support.demo_page import ADDRESS, DemoPage
from tests.support.process import WORKING_TREE, BotProcess
from tests.support.terminal import terminal

# Runs a command with only the variables that find Python and reach the package index.
BARE = ("bash", WORKING_TREE / ".ci" / "bare")


def run(*command, cwd=None):
    ran = subprocess.run([*BARE, *command], cwd=cwd, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


@pytest.fixture
def clone(full, tmp_path):
    """Of the working tree, without what git ignores, such as a token in `.env`."""
    if not full:
        pytest.skip("it needs --full")
    run("bash", WORKING_TREE / ".ci" / "copy-tree", tmp_path / "clone")
    return tmp_path / "clone"


async def test_the_readmes_first_command_opens_the_demo(clone):
    command = re.search(r"```sh\n(.+)\n```", page("../README.md"))[1]
    async with terminal([*BARE, "bash", "-c", command], clone) as user:
        await user.shows(r"\[d\] open the demo")
        user.type("d")
        await user.shows(ADDRESS)
        async with DemoPage(user.shown) as demo:
            await follow_the_walkthrough(demo)
        assert await user.interrupt() == 0
        assert not re.search("ERROR|Traceback", user.shown), user.shown


@pytest.fixture(params=["wheel", "git"])
def install(request, clone, tmp_path):
    """A function that installs it with some extras and no constraints, and gives its Python."""
    scripts = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", scripts.parent)
    if request.param == "wheel":
        run(scripts / "pip", "wheel", "--no-deps", clone, cwd=tmp_path)
        (wheel,) = tmp_path.glob("*.whl")
        address = wheel.as_uri()
    else:
        git = ("git", "-C", clone, "-c", "user.name=test", "-c", "user.email=test@example.com")
        for step in (("init",), ("add", "."), ("commit", "-m", "Trailhand")):
            run(*git, *step)
        address = f"git+file://localhost{clone}"  # older pips want a host

    def install(extras=""):
        run(scripts / "pip", "install", "--no-compile", f"trailhand{extras} @ {address}")
        assert run(scripts / "trailhand", "--version").startswith("trailhand ")
        return scripts / "python"

    return install


async def test_it_runs_the_bot_and_with_its_extra_the_demo(discord, tmp_path, install):
    async with BotProcess(discord, tmp_path / "home", python=install()) as bot:
        gm, *_ = await found(discord)
        vitals = await gm.command("vitals", race="elf", **{"class": "wizard"})
        assert 120 <= int(re.search(r"(\d+) years", vitals.answer)[1]) <= 170  # 110 + 10d6
        assert "33 / 66 / 100" in (await gm.command("load", strength=10)).answer
        assert "3 days" in (await gm.command("travel", distance="72", speed="30")).answer
        # A d20 + 2 beats a d20 in 229 of the 400 pairs.
        assert "57.25%" in (await gm.command("chase long", quarry="Elk 14", pursuer="10")).answer
        assert (await gm.but(locale="ja").command("journey plan", route="100")).files
        assert await bot.stop() == 0
    assert (discord.requests["sync"], bot.errors) == (1, [])
    code, output = await bot.run("demo")
    assert code == 1
    assert '".[demo]"' in output
    async with served(BotProcess(discord, tmp_path / "demo", python=install("[demo]"))) as demo:
        assert (
            "33 / 66 / 100" in (await demo.paste("/load strength:10"))["embeds"][0]["description"]
        )
