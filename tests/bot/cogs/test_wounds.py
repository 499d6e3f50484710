"""Wounds and death stay with a character, on the road and off it."""

import pytest

pytestmark = pytest.mark.usefixtures("company", "no_work_while_held")


async def sheet(table, name):
    return (await table.gm.run("character show", character=name)).text


@pytest.fixture
async def summary(table, company):
    """Mira has 12 hit points and Constitution 10, so 22 kill her."""
    await table.gm.run("journey start route:100")
    await table.gm.run("journey harm character:Mira amount:22 lethal:true")
    await table.gm.run("journey harm character:Oswin amount:7 lethal:true")
    return await table.gm.run("journey end")


async def test_the_dead_stay_dead_and_the_hurt_stay_hurt(table, summary):
    assert "dead" in await sheet(table, "Mira")
    await table.gm.run("party ride rider:Mira mount:Bramble")
    card = await table.gm.run("journey start route:100")
    assert "dead" in card.text
    assert "7 lethal" in card.text


async def test_wounds_go_with_a_character_who_leaves(table, summary):
    await table.bob.run("party remove character:Oswin")
    assert "7 lethal" in (await table.bob.run("character show")).text


async def test_healing_and_harm_need_no_journey(table, summary):
    healed = await table.gm.run("journey heal character:Oswin amount:5")
    assert healed.answer == "Oswin: 7 lethal → 2 lethal · 18 hp left"
    await table.gm.press(healed, "undo")
    harmed = await table.gm.run("journey harm character:Oswin amount:1 lethal:true")
    assert harmed.answer == "Oswin: 7 lethal → 8 lethal · 12 hp left"
    await table.manager.refusal("journey heal character:Oswin amount:5", "party-only")


@pytest.mark.parametrize("on_the_road", [False, True])
async def test_a_player_heals_anyone_but_harms_only_their_own(table, on_the_road):
    if on_the_road:
        await table.gm.run("journey start route:100")
    await table.bob.run("journey harm character:Oswin amount:7 lethal:true")
    for names in ("Oswin", "Mira, Oswin", "party"):
        await table.ann.refusal("journey harm amount:1", "gm-only", character=names)
    await table.ann.run("journey heal character:Oswin amount:5")
    assert "2 lethal" in await sheet(table, "Oswin")


async def kill(table, name):
    await table.gm.run("journey harm amount:99 lethal:true", character=name)
    return await table.gm.run("journey heal amount:1", character=name)


@pytest.mark.parametrize(
    ("level", "spell", "effect", "hit_points"),
    [
        (5, "Raise dead", "Negative levels 2", "**30** (40) hp"),
        (5, "Resurrection", "Negative levels 1", "**35** (40) hp"),
        (2, "Raise dead", "Negative levels 1", "**35** (40) hp"),
        (1, "Raise dead", "Constitution drain 2", "**39** (40) hp"),
        (5, "Raise unharmed", "", "40 hp"),
    ],
)
async def test_each_spell_raises_the_dead_as_the_book_says(table, level, spell, effect, hit_points):
    await table.bob.run(f"character edit character:Oswin level:{level} hp:40")
    raised = await table.gm.press(await kill(table, "Oswin"), spell)
    assert (f"{level} hp left" in raised.answer) == (spell == "Raise dead")
    assert ("needs a restoration" in raised.text) == (level == 2)
    await table.gm.run("time pass duration:1 year")
    shown = await sheet(table, "Oswin")
    assert effect in shown
    assert hit_points in shown
    assert ("Effects" in shown) == bool(effect)


async def test_negative_levels_add_up_lower_saves_and_kill(table):
    """A fighter 5 with Constitution 14 has Fortitude +6."""
    await table.bob.run("character edit character:Oswin level:5 hp:40")
    await table.gm.run("effect add effect:two negative levels character:Oswin")
    assert "Fort ≈+4" in await sheet(table, "Oswin")
    await table.gm.run("effect remove effect:1 negative level character:Oswin")
    assert "Fort ≈+5" in await sheet(table, "Oswin")
    assert (
        "dead" in (await table.gm.run("effect add effect:4 negative levels character:Oswin")).text
    )
    question = await table.gm.run("journey heal character:Oswin amount:1")
    assert (await table.gm.press(question, "Raise dead")).refused_for("too-drained-to-raise")


async def test_raise_dead_leaves_a_spent_score_at_1(table):
    await table.bob.run("character edit character:Oswin level:5 hp:60")
    await table.gm.run("effect add effect:con damage 20 character:Oswin")
    question = await table.gm.run("journey heal character:Oswin amount:1")
    await table.gm.press(question, "Raise dead")
    assert "Con **1** (14)" in await sheet(table, "Oswin")


async def test_of_several_dead_each_is_asked_about(table):
    await kill(table, "Mira")
    await kill(table, "Oswin")
    question = await table.gm.run("journey heal character:Mira, Oswin amount:1")
    await table.gm.press(await table.gm.press(question, "Raise · Oswin"), "Raise unharmed")
    assert "dead" in await sheet(table, "Mira")
    assert "dead" not in await sheet(table, "Oswin")


async def test_days_under_gentle_repose_do_not_count(table):
    await kill(table, "Mira")
    await table.gm.run("time pass duration:1 day")
    await table.bob.run("effect add effect:gentle repose character:Mira level:3")
    await table.gm.run("time pass duration:2 days")
    await table.gm.run("time pass duration:4 days")
    assert "7 days ago · **4 days** not counting" in (await table.ann.run("time show")).text


@pytest.mark.parametrize("on_the_road", [False, True])
async def test_a_broken_night_heals_no_wound_and_no_score_and_says_so(table, on_the_road):
    if on_the_road:
        await table.gm.run("journey start route:100")
    await table.gm.run("effect add effect:strength damage 4 character:Oswin")
    await table.gm.run("time pass duration:until 23:00")
    harmed = await table.gm.run("journey harm character:Oswin amount:5 lethal:true")
    assert "no night's healing" in harmed.shown
    await table.gm.run("time pass duration:55 hours")
    shown = await sheet(table, "Oswin")
    assert "3 lethal" in shown
    assert "Strength damage 2" in shown
    assert "woken" not in shown


async def test_all_healed_is_for_the_gm_and_the_living(table, summary):
    assert (await table.bob.press(summary, "All healed")).refused_for("gm-only")
    healed = await table.gm.press(summary, "All healed")
    assert "lethal" not in await sheet(table, "Oswin")
    assert "dead" in await sheet(table, "Mira")
    await table.gm.press(healed, "undo")
    assert "7 lethal" in await sheet(table, "Oswin")


async def test_all_healed_does_nothing_once_the_party_has_set_out_again(table, summary):
    await table.gm.run("party remove character:Mira")
    await table.gm.run("journey start route:100")
    assert (await table.gm.press(summary, "All healed")).refused_for("expired")
    await table.gm.run("journey end")
    assert (await table.gm.press(summary, "All healed")).refused_for("expired")


async def test_healing_the_dead_asks_first(table, summary, words):
    question = await table.gm.run("journey heal character:Mira amount:50")
    assert words("status-dead") in await sheet(table, "Mira")
    assert (await table.ann.press(question, "raise")).refused_for("gm-only")
    raise_id = question.control("raise")
    raised = await table.gm.press(question, "raise")
    assert words("status-dead") not in await sheet(table, "Mira")
    assert (await table.gm.press_id(raised, raise_id)).refused_for("expired")


async def test_years_heal_all_but_death(table, summary):
    await table.gm.run("party age years:1")
    assert "lethal" not in await sheet(table, "Oswin")
    assert "dead" in await sheet(table, "Mira")


async def test_more_hit_points_raise_nobody(table, summary):
    await table.ann.run("character edit hp:50 constitution:18")
    await table.gm.run("party age years:1")
    assert "dead" in await sheet(table, "Mira")


@pytest.fixture
async def corpse(table, company):
    await table.gm.run("journey harm character:Mira amount:40 lethal:true")


@pytest.fixture
async def carried_corpse(table, corpse):
    await table.gm.run("party ride rider:Mira mount:Oswin")


@pytest.mark.parametrize(
    "line",
    [
        "march hours:10 constitution:Mira",
        "chase long quarry:Mira pursuer:12",
        "chase start quarry:Mira pursuer:12",
        "party ride rider:Oswin mount:Mira",
    ],
)
async def test_the_dead_are_refused_by_name(table, corpse, words, line):
    await table.gm.refusal(line, "is-dead")


@pytest.mark.parametrize(
    "line", ["march hours:10 constitution:party", "chase long quarry:party pursuer:12"]
)
async def test_the_party_goes_without_its_dead(table, corpse, words, line):
    reply = await table.gm.run(line)
    assert words("unused-dead", figures="Mira") in reply.text
    assert reply.text.count("Mira") == 1


async def test_nobody_goes_on_a_dead_mount_or_hitches_one(table):
    await table.gm.run("party ride rider:Mira mount:Bramble")
    await table.bob.run("gear add item:cart character:Oswin")
    await table.gm.run("journey harm character:Bramble amount:99 lethal:true")
    assert "spared" not in (await table.gm.run("march hours:9 constitution:Mira")).text
    await table.gm.refusal("party hitch vehicle:cart animals:Bramble", "is-dead")
    for name in ("Mira", "Oswin"):
        await table.gm.run(f"journey harm character:{name} amount:99 lethal:true")
    await table.gm.refusal("march hours:9 constitution:party", "all-dead")


async def test_a_march_starts_from_the_sheet(table):
    """Four hours of hustling deal 1 + 2 + 4, and the second of those is past her 12 hit points."""
    await table.gm.run("journey harm character:Mira amount:10 lethal:true")
    reply = await table.gm.run("march hours:8 hustle:4 constitution:Mira")
    assert reply.answer == "**3 nonlethal, 10 lethal, unconscious**"
    assert "Mira: 10 lethal" in reply.text


async def test_the_unconscious_roll_for_no_march(table, words):
    await table.gm.run("journey harm character:Mira amount:13 lethal:true")
    reply = await table.gm.run("march hours:10 constitution:Mira")
    assert words("march-cannot-start") in reply.text
    assert "%" not in reply.text


async def test_the_dead_eat_nothing(table, carried_corpse):
    """Mira's 33 rations are all Oswin's now."""
    assert "33 days" in (await table.gm.run("party supplies")).answer
    await table.gm.run("gear remove item:rations quantity:30 character:Mira")
    plan = await table.gm.run("journey plan route:48 supplies:true")
    assert "Needs 2 rations" in plan.text  # for two camps
    await table.gm.run("journey start route:200 supplies:true")
    assert "Day 3, morning" in (await table.gm.run("journey go")).text  # with one ration left


async def test_the_dead_grow_no_older(table, corpse, words):
    before = await sheet(table, "Mira")
    reply = await table.gm.run("party age years:10")
    assert words("aging-dead") in reply.text
    assert await sheet(table, "Mira") == before
    assert words("status-dead") in (await table.gm.run("party lifespans")).text


async def test_a_plan_calls_nobody_fresh_who_is_not(table, words):
    assert words("all-fresh") in (await table.gm.run("journey plan route:48")).text
    await table.gm.run("journey harm character:Mira amount:10 lethal:true")
    plan = await table.gm.run("journey plan route:48")
    assert words("all-fresh") not in plan.text
    assert words("plan-no-new-harm") in plan.text
    assert words("lethal", n=10) in plan.text


async def test_the_dead_share_only_by_name(table, corpse):
    await table.gm.run("loot add item:100 gp")
    split = await table.gm.run("loot split")
    assert split.answer == "**100 gp · 2 lb**"
    await table.gm.press(split, "undo")
    assert "**50 gp " in (await table.gm.run("loot split", among="Mira, Oswin")).answer


async def test_travel_counts_fatigue_until_the_first_camp(table):
    """Fatigued, Mira has Strength 6 and cannot go at 30 ft, which she does once rested."""
    await table.ann.run("gear remove item:rations quantity:8")
    await table.gm.run("journey start route:100")
    for _ in range(2):
        await table.gm.press(await table.gm.run("journey status"), "hustle")
    # From 08:00, 12 in today's last six hours, and 24 + 24 + 4, which ends at 07:20.
    time = "**2 days 23 hours 20 minutes**"
    assert time in (await table.gm.run("journey plan route:64")).answer
    trip = await table.gm.run("travel distance:64")
    assert time in trip.answer
    assert "fatigue holds it to 16 miles a day" in trip.text
    await table.gm.run("journey end")
    assert time in (await table.gm.run("travel distance:64")).answer
    await table.gm.run("time pass duration:until dusk")
    for line in ("travel distance:64", "journey plan route:64"):  # after a night, 24 + 24 + 16
        reply = await table.gm.run(line)
        assert "**2 days 5 hours 20 minutes**" in reply.answer
        assert "sets out at dawn" in reply.text


async def test_a_body_is_never_told_to_rest(table, words):
    await table.gm.run("journey harm character:Bramble amount:99 lethal:true")
    await table.gm.refusal("travel distance:48", "halted-dead")
    assert (await table.gm.attempt("journey plan route:48")).refused_for("halted-dead")
    assert (
        words("balance-limit-dead", names="Bramble") in (await table.gm.run("party balance")).text
    )
    advice = words("error-halted-dead", name="Bramble")
    assert advice in (await table.gm.run("party show")).text
    assert advice in (await table.gm.run("journey start route:48")).text
    await table.gm.refusal("journey explore terrain:forest", "halted-dead")
    await table.gm.refusal("journey set navigation:true guide:Bramble", "is-dead")


async def test_raising_one_who_has_left_says_to_rejoin(table, corpse, words):
    question = await table.gm.run("journey heal character:Mira amount:5")
    await table.gm.run("party remove character:Mira")
    assert (await table.gm.press(question, "raise")).refused_for("raise-after-rejoining")
    await table.ann.run("party add character:Mira")
    await table.gm.press(question, "raise")
    assert words("status-dead") not in await sheet(table, "Mira")


async def test_a_body_neither_walks_nor_strides(table, carried_corpse, words):
    put_down = await table.gm.run("party ride rider:Mira")
    assert words("party-put-down", name="Mira") in put_down.text
    spell = await table.gm.run("effect add effect:longstrider character:Mira")
    assert words("effect-on-collapsed", status=words("status-dead")) in spell.answer


async def test_several_days_report_all_that_they_healed(table):
    """At level 1, each of four nights heals 1."""
    await table.gm.run("journey harm character:Oswin amount:7 lethal:true")
    await table.gm.run("journey start route:200")
    assert "healed 4 · now 3 lethal" in (await table.gm.run("journey go days:4")).text


async def hustled(table, hours):
    card = await table.gm.run("journey start route:200")
    for _ in range(hours):
        card = await table.gm.press(card, "hustle")
    return card


async def test_a_wound_does_not_keep_a_walker_fatigued(table):
    """The second hour of hustling deals 1, which an hour's rest heals."""
    card = await hustled(table, 2)
    await table.gm.run("journey harm character:Oswin amount:1 lethal:true")
    card = await table.gm.press(card, "rest")
    assert "1 lethal" in card.text
    assert "fatigued" not in card.text


async def test_a_second_journey_has_what_is_left_of_the_days_eight_hours(table):
    """At 2 miles an hour, two hours are gone, and six make 12 miles."""
    await table.gm.run("journey start route:4")
    await table.gm.run("journey go")
    await table.gm.run("journey end")
    card = await table.gm.run("journey start route:100")
    assert "08:00" in card.shown
    assert (await table.gm.press(card, "day")).answer == "**12 of 100 miles**"


async def test_a_journey_after_a_full_days_march_waits_for_dawn(table, words):
    await table.gm.run("journey start route:16")
    await table.gm.run("journey go")
    await table.gm.run("journey end")
    assert words("journey-next-dawn") in (await table.gm.run("journey start route:100")).shown


async def test_a_journey_after_dusk_sets_out_after_a_night(table, words):
    """Three hours of hustling deal 1 + 2. At level 1, the night heals those and 1 lethal."""
    await hustled(table, 3)
    await table.gm.run("journey harm character:Oswin amount:5 lethal:true")
    await table.gm.run("journey end")
    await table.gm.run("time pass duration:until dusk")
    note = words("journey-next-dawn")
    assert note in (await table.gm.run("journey plan route:20")).text
    card = await table.gm.run("journey start route:200")
    assert note in card.text
    assert f"Oswin{words('labelled', label='', text=words('lethal', n=4))}" in card.text
    assert words("status-fatigued") not in await sheet(table, "Oswin")
    await table.gm.run("journey end")
    assert note not in (await table.gm.run("journey start route:200")).text


@pytest.fixture
async def out_cold(table, company):
    """One more than her 12 hit points."""
    await table.gm.run("journey harm character:Mira amount:13")


@pytest.mark.parametrize("chase", ["short", "long", "start"])
async def test_the_unconscious_join_no_chase(table, out_cold, words, chase):
    refusal = await table.gm.refusal(f"chase {chase} quarry:Mira pursuer:12", "is-unconscious")
    assert "Mira" in refusal.text
    reply = await table.gm.run(f"chase {chase} quarry:party pursuer:12")
    assert words("unused-unconscious", figures="Mira") in reply.text


async def test_nobody_flees_on_an_unconscious_mount(table):
    await table.gm.run("party ride rider:Mira mount:Bramble")
    await table.gm.run("journey harm character:Bramble amount:15")
    await table.gm.refusal("chase long quarry:Mira pursuer:12", "unconscious-mount")
    await table.gm.run("journey harm character:Mira amount:13")
    await table.gm.run("journey harm character:Oswin amount:21")
    await table.gm.refusal("chase long quarry:party pursuer:12", "none-conscious")


async def test_an_estimate_names_whoever_has_collapsed(table, out_cold, words):
    assert "Mira" in (await table.gm.refusal("travel distance:20", "halted-collapsed")).text


async def test_dead_hired_mounts_are_not_waited_for(table, words):
    await table.gm.run("journey start route:200 transport:heavy horse")
    card = await table.gm.run("journey harm character:heavy horse amount:99 lethal:true")
    assert words("error-halted-mounts-dead") in card.text
    card = await table.gm.run("journey heal character:heavy horse amount:5")
    assert words("step-heal-dead") in card.text
    card = await table.gm.run("journey route route:200")
    assert words("news-halted") not in card.text


async def test_the_card_does_not_call_the_raised_dead(table):
    await table.ann.run("character edit hp:10")
    await table.gm.run("journey start route:100")
    await table.gm.run("journey harm character:Mira amount:40 lethal:true")
    assert "now 40 lethal, dead" in (await table.gm.run("journey status")).text
    await table.gm.press(await table.gm.run("journey heal character:Mira amount:1"), "raise")
    assert "dead" not in (await table.gm.run("journey status")).text


@pytest.mark.parametrize("on_the_road", [False, True])
@pytest.mark.parametrize(("hour", "left"), [("22:00", 6), ("23:00", 7), ("05:50", 7)])
async def test_a_night_that_a_wound_breaks_heals_nothing(table, on_the_road, hour, left):
    """Oswin is of level 1, so eight hours of sleep heal a point."""
    if on_the_road:
        await table.gm.run("journey start route:100")
    await table.gm.run("time pass", duration=f"until {hour}")
    await table.gm.run("journey harm character:Oswin amount:7 lethal:true")
    await table.gm.run("time pass duration:until dawn")
    assert f"{left} lethal" in await sheet(table, "Oswin")
    await table.gm.run("time pass duration:1 day")
    assert f"{left - 1} lethal" in await sheet(table, "Oswin")


@pytest.mark.parametrize(
    "typed", ["negative level 2", "負のレベル2", "两个永久负向等级", "负向等级 2"]
)
async def test_negative_levels_as_they_are_typed(table, typed):
    await table.bob.run("character edit character:Oswin level:5 hp:40")
    added = await table.gm.run("effect add character:Oswin", effect=typed)
    assert added.title == "Effect · Negative levels 2"


async def test_an_effects_fatigue_shows_alike_on_every_card(table):
    await table.ann.run("effect add effect:fatigued")
    assert "fatigued" in (await table.ann.run("party show")).text
    assert "Mira: fresh" not in (await table.gm.run("journey start route:100")).text


async def test_on_the_road_the_wound_is_the_answer_and_raising_needs_no_amount(table):
    await table.gm.run("journey start route:100")
    harmed = await table.gm.run("journey harm character:Oswin amount:7 lethal:true")
    assert harmed.answer == "Oswin: fresh → 7 lethal · 13 hp left"
    await table.gm.refusal("journey heal character:Oswin", "heal-needs-amount")
    await kill(table, "Oswin")
    assert "Raise dead" in (await table.gm.run("journey heal character:party")).labels


@pytest.mark.parametrize("level", [1, 3])
@pytest.mark.parametrize("on_the_road", [False, True])
async def test_gentle_repose_is_cast_on_a_body_every_morning_until_it_is_raised(
    table, level, on_the_road
):
    question = await kill(table, "Mira")
    await table.gm.run(f"effect add effect:gentle repose character:Mira level:{level} daily:true")
    if on_the_road:
        await table.gm.run("journey start route:900")
    passed = await table.gm.run("time pass duration:10 days")
    assert "ended" not in passed.text
    assert "10 days ago · **0 hours** not counting" in (await table.ann.run("time show")).text
    await table.gm.press(question, "Raise unharmed")
    assert "repose" not in await sheet(table, "Mira")
