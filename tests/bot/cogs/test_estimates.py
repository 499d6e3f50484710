"""What `/travel` counts of the party and of its journey under way."""


async def test_during_a_journey_the_first_day_is_what_is_left_of_today(table, dated):
    await table.gm.run("journey start route:12")
    await table.gm.run("journey go")  # six hours, at two miles each
    estimate = await table.gm.run("travel distance:12")
    assert estimate.answer == "**22 hours** · arrives on day 2 · 10:00"
    assert "25 Calistril" in estimate.shown
    plan = await table.gm.run("journey plan route:12 by:24 Calistril")
    assert "1. Walk\nDay 1" not in plan.shown
    assert "Day 2 · too late" in plan.shown
    await table.gm.run("journey route route:12")
    assert "25 Calistril 4710, 10:00" in (await table.gm.run("journey go")).shown


async def test_a_party_that_can_fly_is_told_so_and_that_its_spell_would_strand_it(table, company):
    await table.gm.run("effect add effect:overland flight character:party level:4")
    assert "Everyone can fly" in (await table.gm.run("travel distance:100")).shown
    assert "runs out on the way" in (await table.gm.run("journey start route:100 fly")).shown


async def test_an_arrival_past_midnight_is_on_the_next_date(table, dated):
    assert "25 Calistril" in (await table.gm.run("travel distance:38 ship; ford")).shown
    plan = await table.gm.run("journey plan route:38 ship by:24 Calistril")
    assert "01:00 that night · too late" in plan.shown


async def test_an_estimate_keeps_the_fatigue_of_thin_air_until_the_party_descends(table, dated):
    await table.ann.run("gear add item:stone 35 lb")  # 68 lb: too much once she is fatigued
    await table.gm.run("effect add effect:ant haul character:Mira level:1")
    assert "slow the party to 5 ft" in (await table.gm.run("travel distance:9 high pass")).shown
    await table.gm.run("journey start route:99 high pass")
    table.dice.script(*[1] * 3)
    await table.gm.run("journey go days:1")
    estimate = await table.gm.run("travel distance:9 high pass")  # at 3 miles a day
    assert estimate.answer.startswith("**3 days**")
    await table.gm.run("journey route route:9 high pass")
    assert "arrived on day 4" in (await table.gm.run("journey go")).answer


async def test_in_snow_an_estimate_names_whoever_is_slowest_in_it(table, company):
    await table.ann.run("gear add item:skis")
    estimate = await table.gm.run("travel distance:24 deep snow")
    assert "In the snow: Oswin sets the pace" in estimate.shown
    assert "3 × 1/4" in estimate.shown


async def test_a_wagon_that_nobody_would_take_is_said_to_play_no_part(table, company):
    await table.gm.run("party ride rider:Mira mount:Bramble")
    assert "nothing is hired" not in (await table.gm.run("travel distance:40 wagon")).shown
    assert "Riders stay" in (await table.gm.run("travel distance:40 miles on foot")).shown
    assert "Riders stay" not in (await table.gm.run("travel distance:40 miles")).shown
    await table.gm.run("party remove character:Oswin")
    assert "nothing is hired" in (await table.gm.run("travel distance:40 wagon")).shown


async def test_an_estimate_gives_the_pace_of_now_beside_that_of_later_mornings(table, company):
    await table.gm.run("effect add effect:ant haul character:Mira level:1 daily:true")
    await table.gm.run("journey start route:100")
    await table.gm.run("time pass duration:3 hours")
    shown = (await table.gm.run("travel distance:50")).shown
    assert "As things are now: 2 miles an hour" in shown
    assert "On its last day: 3 miles an hour" in shown


async def test_a_distance_in_li_is_said_to_be_read_as_miles(table, company, words):
    note = words("route-li-is-a-mile")
    assert note in (await table.gm.run("travel distance:森林30里")).shown
    assert note not in (await table.gm.run("travel distance:森林30公里")).shown
    assert note in (await table.gm.run("journey start route:三十里")).shown


async def test_waiting_for_the_ferry_is_a_wait_in_chinese_too(table):
    card = await table.gm.run("travel distance:道路10英里，等渡船2小时，道路20英里")
    assert "Wait" in card.shown
    assert "Ferry" not in card.shown


async def test_nobody_is_named_slowest_in_snow_that_comes_after_a_spell_may_end(table, company):
    line = "travel distance:40 road; 12 snow"
    assert "In the snow" in (await table.gm.run(line)).shown
    await table.gm.run("effect add effect:longstrider level:3 character:Mira")
    assert "In the snow" not in (await table.gm.run(line)).shown


async def test_an_estimate_goes_by_night_as_the_journey_under_way_does(table, dated):
    await table.gm.run("journey start route:12")
    await table.gm.run("journey set night:true")
    estimate = await table.gm.run("travel distance:12")  # at a mile an hour, from 18:00
    assert estimate.answer.endswith("arrives on day 2 · 22:00")
    assert "25 Calistril 4710, 22:00" in estimate.shown
    assert "25 Calistril 4710, 22:00" in (await table.gm.run("journey plan route:12")).shown
    assert "25 Calistril 4710, 22:00" in (await table.gm.run("journey go")).shown


async def test_an_estimate_boards_a_ship_on_the_evening_of_a_march(table, dated):
    await table.gm.run("journey start route:16")
    await table.gm.run("journey go")  # until 14:00
    assert "25 Calistril 4710, 05:00" in (await table.gm.run("travel distance:30 ship")).shown
    await table.gm.run("journey route route:30 ship")
    assert "25 Calistril 4710, 05:00" in (await table.gm.run("journey go")).shown
