"""Who a sheet is about: `Female half-elf rogue 5/assassin 4`, or the same under labels."""

import re
from collections import Counter
from itertools import dropwhile, takewhile

from bot.formats.animals import kind_in
from bot.formats.draft_builder import DraftBuilder
from bot.formats.readers.text.labels import search, word
from bot.formats.readers.text.outline import Outline
from bot.inputs import names
from bot.inputs.quantities import normalise
from rules import Alignment, Catalogue

_ALIGNMENT = rf"(?<![A-Za-z])(?:{'|'.join(Alignment)})(?![A-Za-z'’])|{word('alignment')}"
_LEVEL = word("label", "level")
_BODY = re.compile(
    rf"(?:{_ALIGNMENT})[ /、,]{{0,2}}{word('size')}|{word('size')} ?(?:humanoid|类人|人型)"
)
_AFTER_NAME = re.compile(
    rf"(?:^| ){word('sex')}|{_BODY.pattern}|[,;、(\t] ?(?={word('race')})| [-–—|] "
    rf"|(?:^| ){word('race')}[ の]?{word('class')}"
)
_LEVEL_FIRST = re.compile(
    rf"(?:([0-9]{{1,2}})(?:st|nd|rd|th)?[- ]?{_LEVEL}|(?:^|(?<=/)) ?{_LEVEL}\.? ?([0-9]{{1,2}}))"
    rf"([^0-9/]{{0,30}}?{word('class')})"
)
_LEVELLED = re.compile(r"(?P<name>[^0-9/]+)(?P<level>[0-9]+)?")
_NO_CLASS = re.compile(rf"{word('sex')}|{word('race')}|{_LEVEL}|[^\w' -]")
_MYTHIC_PATHS = {"archmage", "champion", "guardian", "hierophant", "marshal", "trickster"}


def class_levels(text: str, *, labelled: bool = False) -> dict[str, int | None]:
    """The classes in a phrase, with their levels where it gives them.

    An unknown one needs a level, and to be `labelled` as a class or to follow a race or a slash.
    """
    text = names.simplified(normalise(text[:300]))
    text = re.sub(r"\((?!(?i:unchained)\)|[0-9]+\))[^()]*\)", " ", text)
    text = re.sub(r"(?<=[^\W\d]) ?/ ?(?=[0-9]{1,2}$)", " ", text)  # `Druid/4`
    text = _LEVEL_FIRST.sub(lambda found: f"{found[3]} {found[1] or found[2]}/", text)
    levels: dict[str, int | None] = {}
    for found in _LEVELLED.finditer(text):
        phrase, level = found["name"], int(found["level"]) if found["level"] else None
        # An archetype comes before the class, and a deity after it.
        known = re.findall(word("class"), phrase.partition(" of ")[0])
        known = [one for one in known if level or not names.find(one, "size")]
        name = " ".join(_NO_CLASS.sub(" ", phrase).split()).strip("- ")
        placed = text[: found.start()].endswith("/") or re.search(word("race"), phrase)
        if known:
            levels[known[-1]] = level
        elif (
            name
            and name not in _MYTHIC_PATHS
            and ((labelled and not levels) or (level and (labelled or placed)))
        ):
            levels[name] = level
    return levels


def state_classes(builder: DraftBuilder, levels: dict[str, int | None], total: int | None) -> None:
    """A lone class with no level of its own has the sheet's `total`."""
    if len(levels) == 1 and not any(levels.values()):
        builder.state_classes(Counter(dict.fromkeys(levels, total or 1)))
        if not total:
            builder.fields.pop("level", None)
    elif levels:
        builder.state_classes(Counter({name: level or 1 for name, level in levels.items()}))
        if not all(levels.values()):
            builder.remark("skipped-value", " / ".join(levels))
        if total:
            builder.totals = builder.totals.but(hit_dice=total)
    else:
        builder.state("level", total)


def _without_title(text: str) -> str:
    """`Character Sheet: Kip`, `Kip's character sheet` and `About Kip` are Kip."""
    title = search(rf"(?:'s )?{word('label', 'title')}|^About (?=[A-Z])", text)
    return text.replace(title, "").strip(" :-–—") if title else text


def _is_aside(phrase: str) -> bool:
    """A greeting, or a label that is not known, says nothing of who it is."""
    is_sentence = phrase[-1] in ".!?。" and len(phrase.split()) > 6
    is_labelled = re.match(r"[\w ]{1,20}: ", phrase)
    return bool(is_sentence or is_labelled) and not search(word("class"), phrase)


def _name_and_phrases(outline: Outline) -> tuple[str, list[str]]:
    """The name, and the unlabelled phrases of the opening that say what its bearer is."""
    phrases = []
    for key, text in outline.opening[:12]:
        if key == "rating":
            phrases.append(re.sub(r"^[0-9][0-9/,]*", "", text))
        elif key == "level" and not re.fullmatch(r"[0-9]+", text):
            phrases.append(f"level {text}")
        elif key == "level" and phrases:
            phrases[-1] += f" {text}" if search(word("class"), phrases[-1]) else ""
        elif not key and (phrase := _without_title(text)) and not _is_aside(phrase):
            phrases.append(phrase)
    if outline.first("name"):
        title = outline.first("name")
    elif outline.fields[0].key == "companion":
        title = outline.first("companion").partition("(")[0]
    elif phrases and not outline.opening[0].key:
        title = re.sub(r"^[.。]st\s*", "", phrases.pop(0))
    else:
        return "", phrases
    cut = _AFTER_NAME.search(names.simplified(title))
    name, rest = (title[: cut.start()], title[cut.start() :]) if cut else (title, "")
    name = name.partition("\t")[0].strip(" -:,;【[(")
    rest = re.sub(r"^\((.*)\)$", r"\1", rest)
    return re.sub(r'^"([^"]*)"?$', r"\1", name), [rest, *phrases]


def _races(catalogue: Catalogue) -> str:
    """A pattern for any race, with a table's own before the book's."""
    own = sorted(catalogue.added.get("races", ()), key=len, reverse=True)
    named = (rf"(?i:(?<![a-z]){re.escape(names.simplified(name))}(?![a-z]))" for name in own)
    return "|".join([*named, word("race")])


def _labelled_classes(outline: Outline) -> str:
    """What stands under the first label for classes, which may be one on each line."""
    fields = dropwhile(lambda one: one.key != "class", outline.fields)
    lines = (one.text for one in takewhile(lambda one: one.key == "class", fields))
    return "/".join(lines).replace("\t", " ")


def read_identity(builder: DraftBuilder, outline: Outline) -> None:
    """State the name, race, classes and body. A label outweighs the opening's phrases."""
    name, phrases = _name_and_phrases(outline)
    builder.state("name", name)
    phrases = [phrase for phrase in phrases if len(phrase) < 160]
    opening = "\n".join(phrases)
    races = _races(builder.catalogue)
    if race := re.split(r"[\t,;]|  ", outline.first("race"))[0]:
        builder.state_race(search(races, race.partition("(")[0]) or race)
    else:
        outside = re.sub(r"\([^()]*\)", "", opening)
        race = search(races, outside) or search(races, opening) or ""
        builder.state("race", race or (name if names.find(name, "race") else None))
    for option, pattern in (
        ("size", word("size")),
        ("sex", word("sex")),
        ("alignment", _ALIGNMENT),
    ):
        places = (outline.first(option), search(_BODY, opening) or "", opening)
        builder.state(option, next(filter(None, (search(pattern, one) for one in places)), None))
    levels = class_levels(_labelled_classes(outline), labelled=True)
    for phrase in phrases:
        body = _BODY.search(names.simplified(phrase))
        levels = levels or class_levels(phrase[: body.start()] if body else phrase)
        levels = levels or class_levels(phrase)
        if re.fullmatch(rf"{word('class')} ?[0-9]{{1,2}}", names.simplified(phrase)):
            levels |= class_levels(phrase)  # a class on each line
    levels = levels or class_levels(outline.first("level"))
    total = re.match(r"[0-9]{1,2}(?![0-9])", outline.first("level"))
    state_classes(builder, levels, int(total[0]) if total else None)
    if outline.fields[0].key == "companion" and (
        kind := kind_in(outline.first("companion"), builder.catalogue)
    ):
        row = builder.catalogue.animals[kind]
        builder.fields = {"size": row.size, "legs": row.legs, "speed": row.speed} | builder.fields
    elif "race" not in builder.fields and (
        search(word("label", "beast"), opening)
        or (outline.fields[0].key == "companion" and not levels)
    ):
        kind = names.find_animal(name, builder.catalogue)
        builder.state("legs", builder.catalogue.animals[kind].legs if kind else 4)
        if not kind:
            builder.remark("assumed-four-legs")
