"""Directions, nights at an inn and days that are counted. The party makes 16 miles a day."""

import pytest

pytestmark = pytest.mark.usefixtures("company")


@pytest.mark.parametrize(
    "route",
    [
        *("16 miles north", "north 16 miles", "16 miles to the north", "to the south-west, 16"),
        *("head east for 8 miles, then north 8 miles", "北へ16マイル", "16マイル北へ"),
        *("往北走16英里", "向东南16英里", "去北边 16英里"),
    ],
)
async def test_a_direction_is_no_place(table, route):
    await table.gm.run("place here place:Ashford")
    estimate = await table.gm.run("travel", distance=route)
    assert estimate.answer.startswith("**1 day**")
    assert "the map has no directions" in estimate.shown
    await table.gm.run("journey start", route=route)
    assert await table.gm.complete("place list", "place") == ["Ashford"]


@pytest.mark.parametrize(
    ("route", "place"),
    [
        ("to north gate 3 miles", "north gate"),
        ("to the North 30 miles", "the North"),
        ("20 miles northeast to Old Mill", "Old Mill"),
        ("北の砦へ 20マイル", "北の砦"),
        ("往北港 20英里", "北港"),
        ("往东走20英里到黑风寨", "黑风寨"),
        ("去黑风寨走山路30英里", "黑风寨"),
        ("先去黑风寨大约30英里", "黑风寨"),
        ("走到黑风寨有30英里", "黑风寨"),
        ("去纽约30英里", "纽约"),
        ("去河西走廊30英里", "河西走廊"),
        ("まず砦まで約30マイル", "砦"),
        ("we go down to the Keep for 30 miles", "the Keep"),
        ("north to the Keep which is about 30 miles", "the Keep"),
    ],
)
async def test_a_new_name_is_whole_and_no_more(table, route, place):
    await table.gm.run("place here place:Ashford")
    assert f"Ashford → {place}\n" in (await table.gm.run("travel", distance=route)).shown


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("12 miles hills, trail", "12 hills trail"),
        ("海路240英里，坐帆船", "240 sailing ship"),
        ("去黑风寨走山路30英里", "30 mountains trail"),
        ("往下游 20英里 平底船", "20 barge downstream"),
        ("去Isle，在Mill住一晚", "to Isle, camp overnight at Mill"),
        ("去Isle，在Mill歇两天", "to Isle, wait 2 days at Mill"),
        ("Millに寄ってからIsleへ", "to Isle via Mill"),
        ("Millに寄ってIsleへ", "to Isle via Mill"),
        ("Isleへ。Millで一泊", "to Isle, camp overnight at Mill"),
        ("4英里，等到第二天早上，10英里", "4, wait until dawn, 10"),
    ],
)
async def test_a_route_in_other_words(table, typed, plain):
    await table.gm.run("place road from:Ashford to:Mill route:4")
    await table.gm.run("place road from:Mill to:Isle route:4")
    await table.gm.run("place here place:Ashford")
    answers = [(await table.gm.run("travel", distance=route)).answer for route in (typed, plain)]
    assert answers[0] == answers[1]


@pytest.mark.parametrize("typed", ["到第二天早上", "第二天", "次の朝まで", "the following day"])
async def test_the_next_day_is_tomorrow_in_any_month(table, typed):
    await table.gm.run("time set date:10 Pharast 4712 08:00")
    assert "11 Pharast 4712, 06:00" in (await table.gm.run("time pass", duration=typed)).answer


@pytest.mark.parametrize(
    "typed", ["until day 3", "到第三天", "到第2天", "3日目まで", "the 3rd day", "第三日"]
)
async def test_a_counted_day_is_not_taken_for_a_day_of_the_month(table, typed):
    await table.gm.run("time set date:10 Pharast 4712")
    await table.gm.refusal("time pass", "day-of-what", duration=typed)


async def test_a_due_that_is_not_found_is_answered_with_those_that_are_public(table):
    await table.gm.run("time due what:还钱庄的债 when:in 9 days")
    await table.gm.run("time due what:Ambush when:in 3 days secret:true")
    for line, cause in (
        ("time done what:还债", "not-due"),
        ("journey plan route:9 by:还债", "by-not-read"),
    ):
        refusal = await table.ann.refusal(line, cause)
        assert "Did you mean: 还钱庄的债?" in refusal.text
        assert "Ambush" not in refusal.text


async def test_watches_by_the_halves_of_the_night(table):
    await table.gm.run("journey start route:100")
    plain = await table.gm.run("journey set watches:Oswin, Mira")
    halves = await table.gm.run("journey set watches:Oswin守上半夜，Mira守下半夜")
    assert halves.shown == plain.shown
    assert (await table.gm.attempt("journey set watches:Oswin守下半夜，Mira守上半夜")).refused


async def test_a_runner_with_skills_alone_is_at_plus_0_in_the_rest(table):
    card = await table.gm.run("chase start quarry:Jory acrobatics +7, climb +5 pursuer:Mira")
    assert "all other checks are at +0: Jory" in card.shown
    await table.gm.run("chase end")
    await table.gm.refusal(
        "chase start quarry:Oswen climb +5 pursuer:Mira", "creature-needs-ability"
    )


@pytest.mark.parametrize(
    "route",
    [
        *("Ride to the Keep 30 miles", "30 miles to the Keep at night", "to the Keep quickly 30"),
        *("连夜赶去黑风寨 30英里", "往回走10英里", "急いで砦へ 30マイル", "to Ashford for 4"),
        *("去黑风寨共30英里，10英里森林，20英里平原", "往Ashford方向走1英里"),
        "Ashfordに向かって1マイル",
    ],
)
async def test_words_of_the_going_are_refused_and_not_made_a_place(table, route):
    await table.gm.run("place road from:Ashford to:Mill route:4")
    await table.gm.run("place here place:Mill")
    refusal = await table.gm.attempt("journey start", route=route)
    assert refusal.title == "Check the option “route”"


@pytest.mark.parametrize("home", ["go home", "回家"])
async def test_home_is_the_way_back_only_where_that_may_lead_home(table, home):
    await table.gm.run("place here place:Ashford")
    for route in ("to Mill 4 miles", "to Isle 6 miles"):
        await table.gm.run("journey start", route=route)
        await table.gm.run("journey go")
        await table.gm.run("journey end")
        if "Mill" in route:
            assert "Mill → Ashford" in (await table.gm.run("travel", distance=home)).shown
    await table.gm.refusal("travel", "home-unknown", distance=home)
    assert "Isle → Mill" in (await table.gm.run("travel distance:back")).shown
    await table.gm.run("stash create name:Loft place:Mill")
    assert "Isle → Mill" in (await table.gm.run("travel", distance=home)).shown


async def test_a_journey_that_was_ended_at_once_leaves_the_way_back(table):
    await table.gm.run("place here place:Ashford")
    for line in ("start route:to Mill 4 miles", "go", "end", "start route:to Isle 6 miles", "end"):
        await table.gm.run(f"journey {line}")
    assert "Mill → Ashford" in (await table.gm.run("travel distance:back")).shown


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Quill (acrobatics +6, climb +5, perception +7)", "Quill"),
        ("Quill (+3, 40ft, climb +5)", "Quill"),
        ("Quill (the elder) +3", "Quill (the elder)"),
        ("Quill with acrobatics +6 and climb +5", "Quill"),
        ("小偷 特技+7和攀爬+5", "小偷"),
        ("スリ【軽業+7】【登攀+5】", "スリ"),
        ("刺客（軽業+7、登攀+5、知覚+4）", "刺客"),
    ],
)
async def test_figures_in_brackets_leave_nothing_in_a_runners_name(table, typed, name):
    await table.gm.run("chase start pursuer:Mira cards:30", quarry=typed)
    assert await table.gm.complete("chase adjust", "runner", name[:2]) == [name]


@pytest.mark.parametrize("typed", ["Thief AC 15", "Rogue level 5", "Ogre CR 7", "盗賊 レベル6"])
async def test_another_figure_is_not_taken_for_a_score(table, typed):
    await table.gm.refusal("chase short pursuer:12", "not-a-score", quarry=typed)
