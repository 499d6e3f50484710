"""Each recipe of docs/architecture.md is followed in a copy of the project, and then tried."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support.process import WORKING_TREE, BotProcess

PAGE = (WORKING_TREE / "docs" / "architecture.md").read_text(encoding="utf-8")
SECTIONS = re.search(r"^## Recipes$(.*?)^## ", PAGE, re.DOTALL | re.MULTILINE)[1]
RECIPES = dict(part.split("\n", 1) for part in SECTIONS.split("\n### ")[1:])
# The tests that hold the data files to the book and to one another.
DATA_TESTS = [
    "tests/bot/locales/test_locales.py::test_the_catalogues_have_the_same_keys_and_variables",
    "tests/bot/locales/test_locales.py::test_every_row_has_names_that_lead_back_to_it",
    "tests/rules/creatures/test_age.py",
    "tests/rules/gear/test_gear.py",
    "tests/rules/gear/test_prices.py",
]


def patched(text, diff):
    for old, new in re.findall(r"^-(.*)\n((?:\+.*\n)+)", diff, re.MULTILINE):
        assert old in text
        text = text.replace(old, re.sub(r"^\+", "", new, flags=re.MULTILINE).rstrip())
    return text


def follow(recipe, project):
    for language, block in re.findall(r"```(\w+)\n(.*?)```", recipe, re.DOTALL):
        if language == "sh":
            subprocess.run(block.split(), cwd=project, check=True)
            continue
        name, body = block.removeprefix("# ").split("\n", 1)
        for file in list(project.glob(name)) or [project / name]:
            text = file.read_text(encoding="utf-8") if file.exists() else ""
            changed = patched(text, body) if language == "diff" else f"{text}\n{body}"
            file.write_text(changed, encoding="utf-8")


@pytest.fixture(params=RECIPES)
def recipe(request, tmp_path):
    for folder in ("bot", "rules", "tests"):
        shutil.copytree(WORKING_TREE / folder, tmp_path / folder)
    shutil.copy(WORKING_TREE / "pyproject.toml", tmp_path)
    text = RECIPES[request.param]
    follow(text, tmp_path)
    if "rules/data" in text:
        command = [sys.executable, "-m", "pytest", "-q", *DATA_TESTS]
        ran = subprocess.run(command, cwd=tmp_path, env={}, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stdout
    return text


async def test_the_recipe_does_what_it_says(discord, tmp_path, recipe):
    line, button, expected = re.search(
        r"Try `/(.+?)`(?: and \*(.+?)\*)?, which says `(.+?)`", recipe
    ).groups()
    command, *typed = re.split(r" ([a-z-]+):", line)
    options = dict(zip(typed[::2], typed[1::2], strict=True))
    if "strength" in options:
        options["strength"] = int(options["strength"])
    async with BotProcess(discord, tmp_path / "home", PYTHONPATH=tmp_path) as bot:
        gm = discord.user(manages=True)
        await gm.command("party create", name="Lanterns")
        await gm.command("character create", name="Oswin", strength=10)
        await gm.command("party add")
        reply = await gm.command(command, **options)
        if button:
            reply = await gm.press(reply, button)
    assert expected in reply.text
    assert not bot.errors
