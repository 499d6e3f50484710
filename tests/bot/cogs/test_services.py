"""Sums are worked by hand from the Core Rulebook's table of goods and services."""

import pytest

from tests.support.books import assert_books_balance
from tests.support.databases import contents

pytestmark = pytest.mark.usefixtures("company")


@pytest.fixture
async def ann(table, company):
    await table.ann.run("gear coins amount:+1000 pp")
    return table.ann


@pytest.mark.parametrize(
    ("item", "gold"),
    [
        ("3 nights at a common inn, 2 good meals, ale", "2.54"),
        ("inn stay (good) x3", "6"),
        ("inn stay, poor, 2 torch", "0.22"),
        ("good inn and meals for 3 days for 4 people", "30"),
        ("2 nights at the inn with meals", "1.6"),
        ("宿3泊食事付き", "2.4"),
        ("a week of stabling for 2 horses", "7"),
        ("trained hireling for 10 days, untrained hireling, hot bath", "3.16"),
        ("messenger 20 miles, gate toll for 4, coach 10 miles", "0.74"),
        ("船賃240マイル×3人", "72"),
        ("上等な宿 3泊 4人、食事3日", "24.9"),
        ("三人船票240英里，旅店住宿两晚", "73"),
        ("casting of lesser restoration", "60"),
        ("spellcasting detect magic", "5"),
        ("raise dead at the temple", "5,450"),
        ("casting of remove curse at caster level 7", "210"),
        ("2 porters for 5 days, 雇两个佣兵五天", "4"),
        ("raise dead, torch", "5,450.01"),
        ("restoration", "380"),
        ("2 castings of scrying", "760"),
        ("请人施法治疗轻伤（施法者等级5）", "50"),
        ("リムーヴ・カースの呪文をかけてもらう", "150"),
        ("レイズ・デッドの呪文サービス 術者レベル10", "5,500"),
        ("レイズ・デッドの発動", "5,450"),
        ("死者复活施法服务", "5,450"),
    ],
)
async def test_a_service_costs_what_the_book_says(ann, item, gold):
    assert f"Paid {gold} gp" in (await ann.run("gear buy", item=item)).answer


@pytest.mark.parametrize(
    ("item", "error"),
    [
        ("hireling", "service-grade"),
        ("ship's passage", "service-distance"),
        ("remove curse", "spell-how"),
        ("raise dead with 5000 gp diamond", "component-twice"),
        ("restoration with 1000 gp diamond dust", "component-twice"),
        ("casting of raise dead, diamond 5000 gp", "component-twice"),
        ("死者复活施法服务，钻石5000金", "component-twice"),
        ("passage to Port Ambry for 4", "service-distance"),
        ("inn 3 nights 4 days", "not-bought"),
        ("inn with 2 meals", "not-bought"),
        ("good inn, common meals, 3 days", "services-figures"),
        ("inn 20 miles", "not-bought"),
        ("3 nights at an inn and a meal", "not-bought"),
        ("passage 10 miles for 2 horses", "not-bought"),
        ("inn 3 nights with a view", "not-bought"),
    ],
)
async def test_what_has_two_readings_or_none_buys_nothing(ann, item, error):
    await ann.refusal("gear buy", error, item=item)


async def test_a_service_is_a_note_in_the_ledger_and_no_gear(table, ann):
    await ann.run("gear buy item:good inn 2 nights price:50%")
    assert "Inn" not in (await ann.run("gear list")).text
    ledger = (await ann.run("party ledger")).shown
    assert "out: 2 gp" in ledger
    assert "Note: Inn stay (good): 2 days" in ledger
    assert_books_balance(await contents(table.database))


async def test_each_of_a_party_pays_or_nobody_does(table, ann):
    order = "gear buy item:inn 2 nights, bedroll character:party"
    await table.gm.refusal(order, "one-purse-short")
    await table.bob.run("gear coins amount:+2 gp")
    assert "2.2 gp" in (await table.gm.run(order)).answer
    assert "9 sp" in (await table.bob.run("gear list")).text
    await ann.run("gear give item:3 gp to:fund")
    assert "0.8 gp left" in (await table.gm.run(f"{order} from:fund")).answer
    assert "Bedroll ×2" in (await table.bob.run("gear list")).text
    assert_books_balance(await contents(table.database))


async def test_a_bought_animals_sheet_takes_the_place_of_its_line(table, ann):
    await ann.run("gear buy item:2 mule")
    made = await ann.run("character create name:Biscuit animal:mule")
    await ann.press(made, "move-here")
    assert "Biscuit" in (await ann.run("party show")).text
    assert "Mule ×2" not in (listed := (await ann.run("gear list")).text)
    assert "Mule" in listed
    assert "place of" not in (await ann.run("character create name:Nag animal:pony")).text
    assert_books_balance(await contents(table.database))


async def test_what_is_bought_for_the_party_in_common_lies_in_the_fund_or_a_stash(table, ann):
    await ann.run("stash create name:Cellar")
    await ann.run("gear give item:20 gp to:fund")
    await ann.run("gear give item:5 gp to:Cellar")
    await ann.refusal("gear buy item:rope character:fund", "gm-only")
    assert "4 gp left" in (await ann.run("gear buy item:rope character:Cellar")).answer
    assert "5 gp left" in (await table.gm.run("gear buy item:cart from:fund")).answer
    await table.gm.run("gear buy item:dagger from:fund character:Cellar")
    shown = (await ann.run("stash show")).shown
    assert "3 gp in coins, and things worth 15 gp" in shown
    assert "4 gp in coins, and things worth 3 gp" in shown
    assert_books_balance(await contents(table.database))


@pytest.mark.parametrize(
    ("price", "paid", "fetched"),
    [
        ("6掛け", "60", "60"),
        ("便宜两成", "80", "40"),
        ("10% more", "110", "55"),
        ("加价一成", "110", "55"),
    ],
)
async def test_a_markup_is_on_the_usual_price(ann, price, paid, fetched):
    assert f" {paid} gp*" in (await ann.run("gear buy item:chain shirt", price=price)).answer
    assert f" {fetched} gp*" in (await ann.run("gear sell item:chain shirt", price=price)).answer


async def test_a_split_tells_of_a_load_that_it_lightens(table):
    await table.ann.run("party remove character:Mira")
    await table.bob.run("party remove character:Bramble")
    await table.gm.run("loot add item:5000 sp")
    await table.gm.press(await table.gm.run("loot haul pace:12"), "haul")
    split = await table.gm.run("loot split fund:3")
    assert "Oswin: Medium load, 100 lb → 25 lb" in split.shown
    assert "same load" not in split.text


async def test_a_stated_price_leaves_no_doubt_about_a_component(ann):
    assert "least" in (await ann.run("gear buy item:casting of restoration")).text
    assert "least" not in (await ann.run("gear buy item:casting of restoration price:1280")).text
