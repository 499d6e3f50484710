import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.runtime import FluentBundle
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

import rules
from bot import locales
from bot.inputs import names
from bot.locales.messages import messages_in
from rules import BOOK, Ruling
from rules.core import tables
from rules.gear.price_tables import SPELLS

TRANSLATED = [language for language in locales.LANGUAGES if language != locales.ENGLISH]


class Shown(Visitor):
    """The variables that a message prints. One that only picks a plural is not every language's."""

    def __init__(self, pattern):
        self.variables = set()
        self.visit(pattern)

    def visit_SelectExpression(self, node):
        self.visit(node.variants)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)


@cache
def entries(language):
    files = sorted((locales.FOLDER / language).glob("*.ftl"))
    return [entry for file in files for entry in parse(file.read_text(encoding="utf-8")).body]


def variables(language):
    found = {}
    for message in (entry for entry in entries(language) if isinstance(entry, ast.Message)):
        found[message.id.name] = Shown(message.value).variables
        for attribute in message.attributes:
            found[f"{message.id.name}.{attribute.id.name}"] = Shown(attribute.value).variables
    return found


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_no_message_is_malformed_or_written_twice(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []
    keys = Counter(entry.id.name for entry in entries(language) if isinstance(entry, ast.Message))
    assert [key for key, times in keys.items() if times > 1] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_catalogues_have_the_same_keys_and_variables(language):
    assert variables(language) == variables(locales.ENGLISH)
    ours, english = (
        {kind: set(keys) for kind, keys in locales.names(code).items()}
        for code in (language, locales.ENGLISH)
    )
    english["spell"] = set(SPELLS)
    for kind in ("item", "animal", "spell", "special"):  # a rare one may show in English
        assert ours.pop(kind) <= english.pop(kind)
    assert ours == english


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_translation_names_a_command_in_english(language):
    commands = (key.split("-")[1] for key in variables(language) if key.startswith("command-"))
    in_english = re.compile(rf"/(?:{'|'.join(set(commands))})\b.*")
    for file in (locales.FOLDER / language).glob("*.ftl"):
        assert in_english.findall(file.read_text(encoding="utf-8")) == []


def test_every_error_and_ruling_has_a_message():
    sources = [*Path(rules.__file__).parent.rglob("*.py"), *locales.FOLDER.parent.rglob("*.py")]
    code = "".join(source.read_text(encoding="utf-8") for source in sources)
    needed = {f"error-{key}" for key in re.findall(r'InputError\(\s*"([a-z-]+)"', code)}
    assert len(needed) > 100
    assert needed | {f"ruling-{ruling}" for ruling in Ruling} <= variables(locales.ENGLISH).keys()


@pytest.mark.parametrize("language", locales.LANGUAGES)
@pytest.mark.parametrize(
    ("kind", "table"),
    [
        ("race", BOOK.races),
        ("class", BOOK.classes),
        ("item", BOOK.gear),
        ("animal", BOOK.animals),
        ("spell", SPELLS),
        ("transport", tables.TRANSPORT),
        ("terrain", tables.TERRAIN),
    ],
)
def test_every_row_has_names_that_lead_back_to_it(language, kind, table):
    for key in table:
        for spelling in locales.names_of(language, kind, key):
            assert names.find(spelling, kind).key == key, spelling


@pytest.mark.parametrize("language", locales.LANGUAGES)
@pytest.mark.parametrize("value", [2, 1234, "{yes}"])
def test_a_message_parsed_alone_reads_as_it_does_in_its_whole_file(language, value):
    whole = FluentBundle([language], use_isolating=False)
    whole.add_resource(ast.Resource(entries(language)))
    source = "".join(file.read_text("utf-8") for file in (locales.FOLDER / language).glob("*.ftl"))
    values = dict.fromkeys(re.findall(r"\$(\w+)", source), value)
    for key in variables(language):
        name, _, attribute = key.partition(".")
        message = whole.get_message(name)
        if pattern := message.attributes[attribute] if attribute else message.value:
            text, errors = whole.format_pattern(pattern, values)
            assert (messages_in(language).format(key, values), errors) == (text, [])
