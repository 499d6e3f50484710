"""What has fallen due stays owed until it is paid or ticked off."""

import pytest

pytestmark = pytest.mark.usefixtures("company", "no_work_while_held")

OWED = "Fallen due, and not yet done"


@pytest.fixture
async def arrears(table, company):
    """The rent of Pharast, Gozran and Desnus, on 24 Desnus."""
    await table.gm.run("time set date:24 Calistril 4710")
    await table.gm.run("time due what:Rent when:1 Pharast every:1 month cost:10 gp")
    return await table.gm.press(await table.gm.run("time pass duration:3 months"), "time-all")


async def owed(table):
    return (await table.ann.run("time show")).fields.get(OWED)


async def test_arrears_are_paid_from_the_fund_once(table, arrears):
    assert await owed(table) == "⏰ **Rent**: 3 times, since 1 Pharast 4710 · 30 gp"
    pay = "Pay 30 gp from the fund · Rent"
    assert (await table.ann.press(arrears, pay)).refused_for("due-unaffordable")
    await table.gm.run("gear coins amount:+100 gp character:fund")
    assert (await table.manager.press(arrears, pay)).refused_for("party-only")
    paid = await table.ann.press(arrears, pay)
    assert "has 70 gp left" in paid.shown
    assert await owed(table) is None
    assert (await table.ann.press(arrears, pay)).refused_for("due-has-changed")
    assert "Rent" in (await table.ann.run("party ledger")).text
    assert "3 times, from 1 Pharast 4710 · 30 gp" in (await table.ann.run("log show")).text
    await table.ann.press(paid, "undo")
    assert "3 times" in await owed(table)
    assert "100 gp" in (await table.ann.run("stash show")).text


async def test_a_player_settles_only_by_paying_what_is_theirs(table, arrears):
    await table.ann.run("gear coins amount:+25 gp")
    assert (await table.ann.press(arrears, "Done · Rent")).refused_for("gm-only")
    await table.bob.refusal("time done what:Rent purse:Mira times:1", "owner-or-gm-only")
    assert "has 5 gp left" in (await table.ann.run("time done what:rent purse:Mira times:2")).shown
    assert await owed(table) == "⏰ **Rent**: fell due 1 Desnus 4710 · 10 gp"


async def test_what_is_done_early_stops_no_time(table, arrears):
    await table.gm.run("time due what:Report in Restov when:in 3 days")
    await table.gm.refusal("time done what:Report times:2", "due-only-once")
    await table.gm.refusal("time done what:Report purse:fund", "due-has-no-cost")
    await table.ann.refusal("time done what:Report", "gm-only")
    await table.gm.run("time done what:Report")
    await table.gm.press(await table.gm.run("time done what:Rent times:5"), "Done · Rent")
    assert (await table.gm.run("time pass duration:1 year")).answer.startswith("**1 Arodus 4710")
    assert await owed(table) == "⏰ **Rent**: fell due 1 Arodus 4710 · 10 gp"


@pytest.mark.parametrize(
    "line", ["time due what:Rent when:15 Sarenith", "time set date:24 Desnus 4710 14:00"]
)
async def test_arrears_outlast_a_new_date(table, arrears, line):
    await table.gm.run(line)
    assert "3 times, since 1 Pharast 4710" in await owed(table)
    await table.gm.press(await table.gm.run("time done what:Rent times:1"), "Done · Rent")
    assert "2 times, since 1 Gozran 4710" in await owed(table)
    await table.gm.press(await table.gm.run("time done what:Rent"), "Done · Rent")
    assert await owed(table) is None


async def test_what_happens_once_is_owed_until_put_off_or_cancelled(table):
    await table.gm.run("time due what:Cloak when:tomorrow")
    await table.gm.press(await table.gm.run("time pass duration:1 week"), "time-on")
    assert await owed(table) == "⏰ **Cloak**: fell due Day 2"
    moved = await table.gm.run("time due what:Cloak when:tomorrow")
    assert await owed(table) is None
    await table.gm.press(moved, "undo")
    await table.gm.run("time cancel what:Cloak")
    assert await owed(table) is None


async def test_a_secret_is_owed_and_done_in_private(table):
    await table.gm.run("time due what:Bribe when:tomorrow cost:5 secret:true")
    passed = await table.gm.run("time pass duration:1 week")
    shown = await table.gm.run("time show")
    assert all("Bribe" not in f"{reply.text}{reply.controls}" for reply in (passed, shown))
    await table.ann.refusal("time done what:Bribe purse:fund", "not-due")
    assert (await table.gm.press(shown.followups[0], "Done · Bribe")).private
    assert "Bribe" not in (await table.ann.run("log show")).text


async def test_an_income_is_collected(table):
    await table.gm.run("time due what:Wages when:in 7 days every:1 week cost:+7 gp")
    passed = await table.gm.press(await table.gm.run("time pass duration:13 weeks"), "time-all")
    assert await owed(table) == "⏰ **Wages**: 13 times, since Day 8 · income of 91 gp"
    assert "Collect 91 gp into the fund · Wages" in passed.labels
    assert "now has 91 gp" in (await table.bob.run("time done what:Wages purse:Oswin")).shown


async def test_a_cost_for_each_is_shared_by_the_party(table):
    await table.gm.run("gear coins amount:+25 gp character:Mira, Oswin")
    due = await table.gm.run("time due what:Living when:tomorrow cost:10 gp each")
    assert due.answer.endswith("20 gp")
    await table.ann.refusal("time done what:Living purse:party", "owner-or-gm-only")
    assert (await table.gm.run("time done what:Living purse:party")).shown.count("15 gp left") == 2


@pytest.mark.parametrize(
    ("cost", "read_as"),
    {
        "10 gp a month": "every 1 month · 10 gp",
        "10gp/month": "every 1 month · 10 gp",
        "月10gp": "every 1 month · 10 gp",
        "每周每人3金": "every 7 days · 6 gp",
        "5 sp each per week": "every 7 days · 1 gp",
        "収入30gp": "1 day · income of 30 gp",
        "收入30金": "1 day · income of 30 gp",
        "-4 gp": "1 day · 4 gp",
    }.items(),
)
async def test_a_cost_as_it_is_typed(table, cost, read_as):
    due = await table.gm.run("time due what:Rent when:tomorrow", cost=cost)
    assert due.answer.endswith(read_as)


async def test_a_cost_cannot_repeat_otherwise_than_its_due(table):
    line = "time due what:Tax when:tomorrow every:quarter cost:10 gp"
    await table.gm.refusal(f"{line} a month", "repeats-twice")
    assert "every 3 months" in (await table.gm.run(line)).answer


async def test_a_debt_is_paid_from_the_loot(table):
    await table.gm.run("loot add item:100 gp, dagger")
    await table.gm.run("time due what:Debt when:tomorrow cost:30")
    assert "70 gp left" in (await table.gm.run("time done what:Debt purse:pile")).shown
    assert "72 gp" in (await table.gm.run("loot show")).text


async def test_time_passes_until_a_part_of_a_name(table, company):
    await table.gm.run("time due", what="Ysolde's auction", when="in 3 days")
    await table.gm.run("time pass", duration="until the auction")
    assert "Day 4" in (await table.gm.run("time show")).answer
