"""`/party ledger`."""

import csv
import io

import pytest

from tests.support.books import assert_books_balance
from tests.support.databases import contents
from tests.support.phone import height


@pytest.fixture
async def table(table):
    await table.gm.run("party create name:Lanterns")
    for player, name in ((table.ann, "Mira"), (table.bob, "Oswin")):
        await player.run("character create race:human strength:14", name=name)
        await player.run("gear add item:backpack, 10 gp")
        await player.run("party add")
    return table


def entries(reply):
    return [(field.name, field.value) for field in reply.embed.fields]


async def rows_of(person, **options):
    (file,) = (await person.run("party ledger csv:true", **options)).files
    return list(csv.reader(io.StringIO((await file.read()).decode("utf-8-sig"))))[1:]


async def test_it_says_what_came_went_and_moved_with_the_sum(table):
    await table.gm.run("loot add item:longsword, 30 gp")
    await table.ann.run("loot take item:longsword")
    await table.bob.run("gear coins amount:-25 sp")
    page = await table.ann.run("party ledger")
    assert page.private
    assert page.answer == "Lanterns: **47.5 gp** in coins now"
    assert entries(page) == [
        ("Day 1 · Coins · −2.5 gp", "Oswin · out: 2.5 gp"),
        ("Day 1 · Taken", "The pile → Mira: Longsword"),
        ("Day 1 · Found · +30 gp", "The pile · in: 30 gp, Longsword"),
        ("Day 1 · Joined · +10 gp", "Oswin · in: 10 gp, Backpack"),
    ]
    assert f"<@{table.bob.actor.id}>" in page.text


async def test_equal_shares_have_one_line_and_a_member_sees_their_own_sum(table):
    await table.gm.run("loot add item:30 gp")
    await table.gm.run("loot split")
    latest = entries(await table.bob.run("party ledger character:Oswin"))[0]
    assert latest == ("Day 1 · Split · +15 gp", "The pile → Mira, Oswin: 15 gp each")


async def test_uneven_shares_are_all_in_view(table):
    await table.ann.run("character create name:Ash race:elf")
    await table.ann.run("party add character:Ash")
    await table.gm.run("loot add item:100 pp, ruby 200 gp, opal 100 gp")
    await table.ann.run("loot take item:ruby character:Mira")
    await table.bob.run("loot take item:opal")
    await table.gm.run("loot split claims:true fund:2")
    _, line = entries(await table.gm.run("party ledger"))[0]
    assert line == "The pile → The fund: 520 gp · Ash: 260 gp · Oswin: 160 gp · Mira: 60 gp"


async def test_packing_is_no_entry_and_what_is_undone_is_struck_out(table):
    await table.ann.run("gear edit item:gp container:backpack")
    await table.ann.press(await table.ann.run("gear add item:3 torches"), "undo")
    assert entries(await table.ann.run("party ledger character:Mira")) == [
        ("Day 1 · Joined · +10 gp", "Mira · in: 10 gp, Backpack"),
    ]


async def test_an_undo_that_does_not_cancel_its_entry_is_one_too(table):
    await table.ann.run("character create name:Ash race:elf gear:torch")
    joined = await table.ann.run("party add character:Ash")
    await table.ann.run("gear coins amount:3 gp character:Ash")
    await table.ann.press(joined, "undo")
    latest = entries(await table.gm.run("party ledger"))[0]
    assert latest == ("Day 1 · Undone · −3 gp", "Ash · out: 3 gp, Torch")
    assert_books_balance(await contents(table.database))


async def test_a_removed_stash_keeps_its_name_and_leaves_no_row(table):
    await table.ann.run("stash create name:Cellar")
    await table.ann.run("gear give item:backpack to:Cellar")
    taken = await table.ann.run("gear take item:all from:Cellar")
    removed = await table.ann.run("stash remove name:Cellar")
    assert entries(await table.ann.run("party ledger"))[0][1] == "Cellar → Mira: Backpack"
    rows = await contents(table.database)
    assert [row.kind for row in rows["party_documents"]] == ["stash-list"]
    assert (await table.ann.press(taken, "undo")).refused_for("changed-since")
    await table.ann.press(removed, "undo")
    await table.ann.press(taken, "undo")
    assert "Backpack" in (await table.ann.run("stash show name:Cellar")).text


async def test_turning_pages_meets_each_entry_once_in_both_directions(table):
    for number in range(1, 10):
        await table.ann.run(f"gear coins amount:{number} gp")
    pages = [await table.gm.run("party ledger character:Mira")]
    await table.ann.run("gear coins amount:77 gp")
    while "Older" in pages[-1].labels:
        pages.append(await table.gm.press(pages[-1], "Older"))
    lines = [line for page in pages for _, line in entries(page)]
    assert lines == [*(f"Mira · in: {n} gp" for n in range(9, 0, -1)), "Mira · in: 10 gp, Backpack"]
    page = await table.gm.press(pages[-1], "Newer")
    assert entries(page) == entries(pages[1])
    for _ in range(2):
        page = await table.gm.press(page, "Newer")
    assert entries(page)[0][1] == "Mira · in: 77 gp"
    assert page.labels == ["Older"]


async def test_the_csv_keeps_names_as_text_and_counts_every_coin(table):
    await table.ann.run("character edit name:=Mira()")
    await table.ann.run("gear add item:@idol 2 lb")
    await table.ann.run("gear coins amount:-3 sp")
    assert await rows_of(table.gm, character="=Mira()") == [
        ["1", "Day 1", "Joined", "'=Mira()", "Backpack", "1", "", ""],
        ["1", "Day 1", "Joined", "'=Mira()", "gp", "10", "", "10"],
        ["2", "Day 1", "Added", "'=Mira()", "'@idol", "1", "", ""],
        ["3", "Day 1", "Coins", "'=Mira()", "gp", "-1", "", "-1"],
        ["3", "Day 1", "Coins", "'=Mira()", "sp", "7", "", "0.7"],
    ]


async def test_only_members_and_gms_read_it(table):
    for number in range(3):
        await table.bob.run(f"gear coins amount:{number + 1} gp")
    page = await table.bob.run("party ledger")
    await table.bob.run("party remove")
    await table.bob.refusal("party ledger", "party-only")
    assert (await table.bob.press(page, "Older")).refused_for("party-only")
    await table.manager.refusal("party ledger csv:true", "party-only")
    await table.stranger.refusal("party ledger", "no-party")
    left = entries(await table.gm.run("party ledger"))[0]
    assert left == ("Day 1 · Left · −16 gp", "Oswin · out: 16 gp, Backpack")


async def test_it_outlives_a_forgotten_user_without_naming_them(table):
    await table.bob.run("gear add item:diary of Oswin 1 lb")
    await table.bob.run("gear give item:4 gp to:Mira")
    await table.bob.press(await table.bob.run("forget-me"), "forget")
    page = await table.ann.run("party ledger character:Mira")
    assert entries(page)[0] == ("Day 1 · Given · +4 gp", "A former member → Mira: 4 gp")
    stored = repr((await contents(table.database))["ledger"])
    assert "Oswin" not in page.text + stored
    assert str(table.bob.actor.id) not in page.text + stored
    rows = await rows_of(table.gm)
    assert sum(float(row[-1] or 0) for row in rows) == 14
    assert [row[5] for row in rows if row[4] == "Something"] == ["1", "1", "-1", "-1"]


async def test_a_page_of_long_entries_fits_a_phone(table, words):
    hoard = "scale mail, composite longbow, 20 arrows, silk rope, hooded lantern, 301 gp"
    for _ in range(2):
        await table.gm.run("loot add", item=hoard)
        await table.gm.run("loot split")
    assert height((await table.ann.run("party ledger")).shown) <= 21


@pytest.mark.parametrize(
    ("amount", "reason"),
    [
        ("-4 gp remove curse", "remove curse"),
        ("-4gp 追加", "追加"),
        ("家賃 -4gp", "家賃"),
        ("-4金 三人船票", "三人船票"),
        ("-4金 3个月房租", "3个月房租"),
        ("-4金 十月房租", "十月房租"),
        ("宿代で金貨4枚支払い", "宿代で"),
        ("-4gp 4月と5月の家賃", "4月と5月の家賃"),
        ("spend 4 gp on ale", "on ale"),
        ("-金貨4枚 宿代3泊", "宿代3泊"),
        ("-3 gp 10 sp, rent for 2 weeks", "rent for 2 weeks"),
        ("-4金貨 宿代", "宿代"),
    ],
)
async def test_the_fund_pays_for_a_service_and_the_ledger_says_why(table, amount, reason):
    await table.ann.run("gear give item:all coins to:fund")
    paid = await table.bob.run("gear coins character:fund", amount=amount)
    assert paid.answer == "Coins in all: **6 gp**"
    latest = entries(await table.ann.run("party ledger"))[0]
    assert latest == ("Day 1 · Coins · −4 gp", f"The fund · out: 4 gp\nNote: {reason}")
    await table.bob.press(await table.bob.run("forget-me"), "forget")
    assert reason not in repr((await contents(table.database))["ledger"])
    await table.bob.refusal("gear coins character:fund amount:-1 gp", "unknown-character")


@pytest.mark.parametrize("amount", ["+5 gp, -51 sp", "+5 gp - 51 sp", "+5 gp, -0.051k sp tip"])
async def test_no_part_of_a_sum_is_taken_for_a_reason(table, amount):
    assert "**9.9 gp**" in (await table.ann.run("gear coins", amount=amount)).text


@pytest.mark.parametrize(
    ("amount", "said"),
    [
        ("+1，500金币 卖房", "Received **1,500 gp**"),
        ("+金貨１，２００枚", "Received **1,200 gp**"),
        ("－１，０００ｃｐ 宿代", "Paid **10 gp**"),
        ("5 gp spent on ale", "Paid **5 gp**"),
        ("花了2金5银 住店", "Paid **2.5 gp**"),
        ("住店花了5银", "Paid **0.5 gp**"),
        ("给乞丐两个银币", "Paid **0.2 gp**"),
        ("paid the smith 3 gp for repairs", "Paid **3 gp**"),
        ("銀貨5枚をチップで払う", "Paid **0.5 gp**"),
        ("-5 sp x 3 nights", "Paid **1.5 gp**"),
        ("-1 gp 5 sp × 4", "Paid **6 gp**"),
        ("鍛冶場の給金 +30gp×12か月", "Received **360 gp**"),
        ("+360gp 鍛冶場の給金1年分", "Received **360 gp**"),
        ("給金1年分 +金貨30枚×2", "Received **60 gp**"),
    ],
)
async def test_a_sum_is_found_among_other_words(table, amount, said):
    assert said in (await table.ann.run("gear coins", amount=amount)).shown


async def test_words_that_may_bear_on_a_sum_are_no_reason(table):
    for amount in (
        "5 gp for ale",
        "-2 gp each",
        "-1 gp ale, 3 sp bread",
        "-5 gpp",
        "-2 gp x3 x2",
        "+5 gp -2 sp x 3",
        "-2 gp x 3 sp",
        "-5 gp 2 silver daggers",
        "-2gp 1泊につき 4泊",
        "-2 gp inn x3 nights",
        "-2 gp per night for 4 nights",
        "wages - 2 gp",
        "-2 gp 5 silvr",
        "-2 gp to Oswin",
        "paid Oswin 2 gp",
        "paid by the mayor 2 gp",
        "+2 gp from the fund",
    ):
        assert (await table.ann.attempt("gear coins", amount=amount)).refused, amount
