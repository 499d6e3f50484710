"""What a message carries for its own buttons: its *Details*, and a plan's routes.

It rides in the fragment of the embed's link, which leads back to the channel, and Discord hands it
back with every press. So it outlasts a restart, shows exactly the dice that were rolled, and needs
no database. Whoever can see the message can read it, so it holds nothing that they may not see.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

from rules import InputError

_LONGEST_LINK = 2048
_MARK = "#1:"


def link_with(link: str, contents: dict[str, Any]) -> str | None:
    """The link with the contents enclosed, or None if they do not fit."""
    text = json.dumps(contents, ensure_ascii=False, separators=(",", ":"))
    # Sized for what a link can hold. Setting up the default takes longer than the packing does.
    packer = zlib.compressobj(wbits=14, memLevel=6)
    packed = packer.compress(text.encode()) + packer.flush()
    whole = link + _MARK + urlsafe_b64encode(packed).decode()
    return whole if len(whole) <= _LONGEST_LINK else None


def enclosed_in(link: str | None) -> dict[str, Any]:
    """What a link encloses. Someone may have removed the embed that held it."""
    try:
        packed = (link or "").partition(_MARK)[2]
        contents: dict[str, Any] = json.loads(zlib.decompress(urlsafe_b64decode(packed)))
    except (ValueError, zlib.error):
        raise InputError("expired") from None
    return contents
