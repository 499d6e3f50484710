"""What the user docs show of `rules`: lines for `interface.txt`, and the examples."""

import inspect
import re
import typing
from enum import Enum
from fractions import Fraction
from importlib.resources import files
from pathlib import Path
from tomllib import loads

import rules

EXAMPLES = Path(__file__).with_name("rules-examples.txt")

_DOCS = Path(__file__).parents[2] / "docs"
# The page promises these in words, of whatever has them, so no example holds them.
_KEYWORDS = ("house", "catalogue")
_RESULT_FIELDS = ("rulings", "planned_days")
# Stored sheets and routes hold these tables' keys.
_KEYED_TABLES = ("races", "classes", "armor", "gear", "animals", "effects", "transport")
_PLAIN_DEFAULTS = (int, str, Fraction, type(None))


def _page(name):
    return (_DOCS / name).read_text(encoding="utf-8")


def _words_in_code(page):
    return set(re.findall(r"\w+", " ".join(re.findall(r"`+([^`]+)`+", page))))


def _fields(kind):
    return {name for base in kind.__mro__ for name in inspect.get_annotations(base)}


def _parts_of(annotation):
    """Every class of ours in an annotation, and in the fields of those."""
    if isinstance(annotation, type) and annotation.__module__.startswith("rules"):
        yield annotation
        inner = typing.get_type_hints(annotation).values()
    else:
        inner = typing.get_args(annotation)
    for part in inner:
        yield from _parts_of(part)


def _name_lines(name):
    yield name
    thing = getattr(rules, name)
    if isinstance(thing, type):
        members = {*_fields(thing), *dir(thing)}
        yield from (f"{name}.{field}" for field in _RESULT_FIELDS if field in members)
    elif callable(thing):
        parameters = inspect.signature(thing).parameters
        yield from (f"{name} takes {keyword}" for keyword in _KEYWORDS if keyword in parameters)


def _sheet_lines(is_shown):
    """The fields of a character and its parts, and the values that an export may hold."""
    for kind in dict.fromkeys(_parts_of(rules.Character)):
        name = kind.__name__
        if issubclass(kind, Enum):
            yield from (f"{name} has the value {member.value}" for member in kind)
        else:
            yield from (f"{name}.{field}" for field in sorted(_fields(kind)) if is_shown(field))
    for model in (rules.Character, rules.Scores, rules.Item):
        for field, declared in model.model_fields.items():
            if is_shown(field) and isinstance(declared.default, _PLAIN_DEFAULTS):
                yield f"{model.__name__} has {field}={declared.default} by default"


def _key_lines():
    for table in _KEYED_TABLES:
        rows = loads(files("rules").joinpath("data", f"{table}.toml").read_text(encoding="utf-8"))
        yield from (f"{table}.toml has {key}" for key in rows)


def _lines(names, is_shown):
    of_names = [line for name in names for line in _name_lines(name)]
    return [*of_names, *_sheet_lines(is_shown), *_key_lines()]


def offered_lines():
    """Whatever today's docs say, so that cutting a page excuses nothing."""
    return _lines(rules.__all__, is_shown=lambda _field: True)


def shown_lines():
    mentioned = _words_in_code(_page("rules-api.md"))
    fields = _words_in_code(_page("export-format.md"))
    return _lines([name for name in rules.__all__ if name in mentioned], fields.__contains__)


def shown_examples():
    """As a doctest, in which a result that is printed whole may gain fields."""
    blocks = re.findall(r"```pycon\n(.*?)\n```", _page("rules-api.md"), re.DOTALL)
    return re.sub(r"(?m)^(\w+\(\w+=.*)\)$", r"\1...)", "\n".join(blocks))
