"""The first line of a file that `data import` wrote, which shows whether it was edited since."""

import hashlib

_STAMP = b"# Written by musterroll data import, which replaces this file unless you edit it: "


def _stamp_for(body: bytes) -> bytes:
    return _STAMP + hashlib.sha256(body).hexdigest()[:12].encode()


def stamped(text: str) -> bytes:
    body = text.encode()
    return _stamp_for(body) + b"\n" + body


def is_untouched(content: bytes) -> bool:
    """Whether a file is as an import left it, and so holds none of the user's own work."""
    stamp, _, body = content.replace(b"\r\n", b"\n").partition(b"\n")
    return stamp == _stamp_for(body)
