"""Values as the JSON text that is stored."""

import logging
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from rules import InputError

log = logging.getLogger(__name__)

M = TypeVar("M", bound=BaseModel)


class Unreadable(InputError):
    """A damaged row. It fails only what needs that row."""

    def __init__(self) -> None:
        super().__init__("unreadable")


def document_of(value: BaseModel) -> str:
    """Every field is written, so that a changed default never changes what was saved."""
    return value.model_dump_json()


def read_document(kind: type[M], text: str) -> M:
    """The value that stored text holds."""
    try:
        return kind.model_validate_json(text)
    except ValidationError:
        log.warning("a stored %s cannot be read", kind.__name__)
        raise Unreadable from None
