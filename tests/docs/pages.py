"""The pages of the manual."""

from pathlib import Path

ROOT = Path(__file__).parents[2]


DOCS = ROOT / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")
