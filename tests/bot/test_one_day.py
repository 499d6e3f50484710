"""A stage is added to the one list in a copy of the project, which is then run, worker and all."""

import shutil

from tests.support.process import WORKING_TREE, BotProcess

HALF_PACE = """
from fractions import Fraction

from rules.overland.day.stage import Stage

DAY_STAGES = (*DAY_STAGES, Stage(share=lambda day: Fraction(1, 2)))
"""


async def test_a_stage_that_halves_the_pace_reaches_travel_the_plan_and_the_road(discord, tmp_path):
    for folder in ("bot", "rules"):
        shutil.copytree(WORKING_TREE / folder, tmp_path / folder)
    with (tmp_path / "rules/overland/day/stages.py").open("a", encoding="utf-8") as stages:
        stages.write(HALF_PACE)

    async with BotProcess(discord, tmp_path / "home", PYTHONPATH=tmp_path) as bot:
        gm = discord.user(manages=True)
        alone = await gm.command("travel", distance="96")
        await gm.command("party create", name="Lanterns")
        await gm.command("character create", name="Oswin", strength=10)
        await gm.command("party add")
        together = await gm.command("travel", distance="96")
        plan = await gm.command("journey plan", route="96")
        card = await gm.command("journey start", route="96")
        for day in range(1, 9):
            card = await gm.press(card, "Travel a day")
            assert f"{12 * day} of 96 miles" in card.text

    assert "on day 8" in card.text
    for reply in (alone, together, plan):
        assert "8 days" in reply.text
    assert "12 miles" in together.text
    assert not bot.errors
