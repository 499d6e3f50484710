import pytest

from rules.parties import calendars

BIRTHDAYS = {"en-US": "Mira: turns 35", "ja": "35歳になった", "zh-CN": "年满35岁"}


@pytest.mark.parametrize("locale", BIRTHDAYS)
async def test_a_birthday_on_the_road_is_on_the_card_and_in_the_log(table, monkeypatch, locale):
    monkeypatch.setattr(calendars, "DAYS_PER_YEAR", 3)
    await table.gm.run("party create name:Lanterns")
    await table.gm.run("character create name:Mira race:human age:34")
    await table.gm.run("party add")
    card = await table.gm.press(await table.gm.run("journey start route:500"), "day")
    table.speak(locale)
    card = await table.gm.press(card, "go")
    assert BIRTHDAYS[locale] in card.text
    assert "Mira" in card.answer
    log = await (await table.gm.run("journey log")).files[0].read()
    assert BIRTHDAYS[locale] in log.decode("utf-8-sig")


async def test_a_birthday_of_ones_own(table, company):
    await table.ann.run("character edit age:120")
    await table.gm.run("time set date:24 Calistril 4710")
    for typed, date in {
        "20 Calistril": "20 Calistril 4711",
        "29 Calistril 4592": "28 Calistril 4710",
        "in 3 days": "27 Calistril 4710",
        "9月12日": "12 Rova 4710",
    }.items():
        given = await table.ann.run("time birthday", date=typed)
        assert given.answer == f"Mira turns 121 on **{date}**"
        assert ("Not used: 4592" in given.text) == ("4592" in typed)
    await table.ann.refusal("time birthday date:in 2 years", "birthday-too-far")
    assert "turns" not in (await table.gm.run("time pass duration:until 11 Rova")).text
    assert "Mira: turns 121" in (await table.gm.run("time pass duration:1 day")).text
