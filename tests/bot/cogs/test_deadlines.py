"""What falls due, and plans that must arrive by it."""

import pytest

from tests.support.routes import log_of


async def test_a_due_date_stops_the_journey_and_a_secret_one_is_told_to_the_gm_alone(table, dated):
    await table.gm.run("time due what:Tribute when:26 Calistril")
    await table.gm.run("time due what:Ambush when:1 Pharast secret:true")
    await table.gm.run("journey start route:500")
    card = await table.gm.run("journey go")
    assert "Tribute" in card.answer
    assert "26 Calistril 4710, 06:00" in card.shown
    card = await table.gm.press(card, "go")
    assert "1 Pharast 4710, 06:00" in card.shown
    assert "Ambush" not in card.text
    (told,) = card.followups
    assert told.private
    assert "Ambush" in told.text
    await table.gm.run("time set date:1 Pharast 4711")  # which drops what is past
    log = await log_of(table.ann)
    assert "Tribute" in log
    assert "27 Calistril 4711" in log
    assert "Ambush" not in log


async def test_a_plan_by_a_date_or_by_something_due(table, dated):
    await table.gm.run("time due what:Tribute when:1 Pharast")
    await table.gm.run("time due what:Ambush when:2 Pharast secret:true")
    plan = await table.ann.run("journey plan route:20 by:Tribute")
    assert "by day 6" in plan.title
    assert "→ 25 Calistril 4710, 08:00 · due by 1 Pharast 4710, 06:00" in plan.shown
    for by, is_in_time in (("Tribute", False), ("1 Pharast", True)):  # 16 miles a day, for six
        plan = await table.ann.run("journey plan route:90", by=by)
        assert ("Day 6 · 11:00 · 100% in time" in plan.text) == is_in_time
    await table.ann.refusal("journey plan route:20 by:Ambush private:true", "by-not-read")
    await table.gm.refusal("journey plan route:20 by:Ambush", "by-is-secret")
    await table.gm.refusal("journey plan route:20 by:Tribute deadline:3", "deadline-and-by")


@pytest.mark.parametrize(
    ("by", "in_time"),
    [
        ("25 Calistril 15:59", False),
        ("25 Calistril 16:00", True),
        ("25 Calistril", True),
        ("25 Calistril at 6am", False),
        ("tomorrow at dawn", False),
        ("in 24 hours", False),
        ("in 1 day", True),
    ],
)
async def test_a_deadline_keeps_its_hour(table, dated, by, in_time):
    plan = await table.gm.run("journey plan route:20 keelboat", by=by)  # two days of ten hours
    assert ("100% in time" in plan.shown) == in_time


async def test_who_may_plan_by_a_date_and_set_out_with_night_encounters(table, assistant, dated):
    await table.gm.run("time due what:Ambush when:2 Pharast secret:true")
    plan = "journey plan route:9 by:Ambush private:true"
    assert (await assistant.run(plan)).private
    await table.bob.refusal(plan, "by-not-read")
    for outsider in (table.manager, table.stranger):
        await outsider.refusal(plan, "by-needs-party")
    start = "journey start route:9 night-encounters:10"
    for person in (table.bob, table.manager):
        await person.refusal(start, "gm-only")
    await table.stranger.refusal(start, "no-party")
    await assistant.run(start)


@pytest.mark.parametrize("on_a_journey", [False, True])
async def test_passing_the_rest_counts_what_repeats_and_stops_for_all_else(
    table, dated, on_a_journey
):
    await table.gm.run("time due what:Rent when:in 2 days every:2 days")
    await table.gm.run("time due what:Feast when:in 9 days")
    if on_a_journey:
        await table.gm.run("journey start route:100")
    card = await table.gm.press(await table.gm.run("time pass duration:20 days"), "time-on")
    assert "28 Calistril 4710, 06:00" in card.shown
    card = await table.gm.press(card, "time-all")
    assert "5 Pharast 4710, 06:00" in card.shown
    assert "**Rent** fell due 2 times, first on 2 Pharast 4710" in card.shown
    assert "16 Pharast 4710, 06:00" in (await table.gm.press(card, "time-all")).shown


async def test_a_secret_that_is_put_off_once_it_has_fallen_due_stays_secret(table, dated):
    await table.gm.run("time due what:Ritual when:in 2 days secret:true")
    await table.gm.run("time pass duration:5 days")
    assert (await table.gm.run("time due what:ritual when:in 2 days")).private


@pytest.mark.parametrize(
    ("when", "date"),
    [
        ("年底", "31 Kuthona 4710"),
        ("end of the year", "31 Kuthona 4710"),
        ("end of next year", "31 Kuthona 4711"),
        ("下个月初五", "5 Pharast 4710"),
    ],
)
async def test_a_years_end_and_a_months_early_days(table, dated, when, date):
    assert date in (await table.gm.run("time due what:Tax", when=when)).answer


async def test_a_word_of_its_name_will_do_for_the_only_thing_due_that_has_it(table, dated):
    await table.gm.run("time due what:Bandits come for the tribute when:1 Pharast")
    await table.gm.run("time due what:Bandits leave when:3 Pharast")
    assert "by day 6 · 06:00" in (await table.gm.run("journey plan route:9 by:tribute")).title
    await table.gm.refusal("time cancel what:Bandits", "not-due")
    await table.gm.refusal("time cancel what:trib", "not-due")
    assert "1 Pharast" in (await table.gm.run("time pass duration:until tribute")).answer
    assert "Bandits leave" in (await table.gm.run("time cancel what:Bandits")).answer


async def test_after_midnight_tomorrow_has_two_readings(table, dated):
    await table.gm.run("time pass duration:20 hours")
    refusal = await table.gm.refusal("time due what:A when:tomorrow at 9am", "past-midnight")
    assert "4710-02-25 09:00 or 4710-02-26 09:00" in refusal.text
    for when, moment in (
        ("4710-02-25 09:00", "25 Calistril 4710, 09:00"),
        ("today at half past two in the afternoon", "25 Calistril 4710, 14:30"),
        ("3月15日前", "15 Pharast 4710"),
    ):
        assert moment in (await table.gm.run("time due what:A", when=when)).answer


@pytest.mark.parametrize("when", ["10日以内", "十天内", "within 10 days"])
async def test_within_so_many_days_is_their_end(table, dated, when):
    assert "6 Pharast 4710" in (await table.gm.run("time due what:A", when=when)).answer


@pytest.mark.parametrize("by", ["3月25日", "到3月25日", "4710年3月25日"])
async def test_a_deadline_in_han_figures(table, dated, by):
    assert "by day 30" in (await table.gm.run("journey plan route:9", by=by)).title


async def test_a_card_that_stops_for_a_due_offers_to_settle_it(table, dated):
    await table.gm.run("time due what:Toll when:in 2 days")
    await table.gm.run("journey start route:100")
    done = await table.gm.press(await table.gm.run("journey go"), "Done · Toll")
    assert done.answer == "Done: **Toll** · due 26 Calistril 4710"
