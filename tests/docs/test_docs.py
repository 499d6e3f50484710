import doctest
import re

import pytest

import rules
from bot.formats.readers import read_drafts
from bot.locales.words import words_in
from tests.docs.pages import DOCS, ROOT, page
from tests.docs.reference import reference


async def test_the_command_reference_is_current():
    assert page("commands.md") == await reference()


def test_the_api_examples_run():
    result = doctest.testfile(str(DOCS / "rules-api.md"), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("ruling", rules.Ruling)
def test_every_ruling_is_listed_as_replies_word_it(ruling):
    assert f"| `{ruling}` | {words_in('en')(f'ruling-{ruling}')} |" in page("rulings.md")


def test_the_export_format_names_every_field_and_its_example_imports():
    text = page("export-format.md")
    for model in (rules.Character, rules.Scores, rules.Traits, rules.Item, rules.Armor):
        assert set(model.model_fields) - set(re.findall(r"`(\w+)`", text)) == set()
    (draft,) = read_drafts(text.split("```json")[1].split("```")[0])
    assert [item.inside for item in draft.character.gear] == [None, 1]


@pytest.mark.parametrize(
    "path", [*sorted(ROOT.glob("*.md")), *sorted(DOCS.glob("*.md"))], ids=lambda path: path.name
)
def test_links_lead_somewhere(path):
    links = re.findall(r'(?:\]\(|src=")(?!http)([^)#"]+)', path.read_text(encoding="utf-8"))
    assert [link for link in links if not (path.parent / link).exists()] == []
