import re

import pytest
from simcord.preview._markdown import markdown_tokens

from bot.host.demo import demo_table
from bot.locales import LANGUAGES


def figures_in(reply):
    """Those of its first line, which is the answer."""
    return set(map(float, re.findall(r"\d+(?:\.\d+)?", reply.splitlines()[0])))


async def replies_to(language, *lines):
    async with demo_table(language) as (env, channel, (gm, *_)):
        replies = []
        for line in lines:
            await gm.send(channel, line)
            last = channel.history(viewer=gm)[-1]
            replies.append(last.embeds[0].description if last.embeds else last.content)
        return replies, list(env.errors)


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "/load strength:10 size:Small"),
        ("en", " /Load  strength: 10 size:small private:False"),
        ("ja", "/荷重 筋力:１０ サイズ:小型"),
    ],
)
async def test_a_pasted_command_runs(language, line):
    (reply,), _ = await replies_to(language, line)
    assert "24 / 49 / 75" in reply


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_party_is_whole_and_every_suggested_command_runs(language):
    async with demo_table(language) as (env, channel, (gm, *_)):
        *founding, welcome = channel.history(viewer=gm)
        assert not any("⚠" in message.embeds[0].description for message in founding)
        answers = []
        for line in re.findall("`(/.+?)`", welcome.content):
            await gm.send(channel, line)
            last = channel.history(viewer=gm)[-1]
            assert last.embeds, f"{line}: {last.content}"
            assert not last.flags.ephemeral, f"{line}: {last.embeds[0].description}"  # a refusal
            answers.append(last.embeds[0].description)
        assert not list(env.errors)
    balance, _ride, sheet, enlarged, haul, supplies, *_ = answers
    assert {7, 24} <= figures_in(balance)
    assert 57 in figures_in(sheet)  # 25 + 15 + 2 + 5 + 5 lb, a sword of 4 and a belt of 1
    assert "18 → **20**" in enlarged
    assert "gp" in haul
    assert 10 in figures_in(supplies)


async def test_a_mistake_is_answered_once_and_chat_is_left_alone():
    lines = "/vitals race:elv", "/vitalz race:elf", "/load strength:strong", "hello /vitals"
    (race, command, number, chat), errors = await replies_to("en", *lines)
    assert "Elf" in race
    assert "vitalz" in command
    assert "strength" in number
    assert (chat, errors) == ("hello /vitals", [])


async def test_the_gm_has_a_name():
    (party,), _ = await replies_to("en", "/party show")
    gm = party.partition("<@")[2].partition(">")[0]
    assert "@GM" in str(markdown_tokens(party, "embed_description", context={"users": {gm: "GM"}}))
