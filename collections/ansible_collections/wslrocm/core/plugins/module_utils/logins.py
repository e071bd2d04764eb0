"""Keeps the name and password in a mirror's or a proxy's address out of messages and files."""

from __future__ import annotations

import re

# Up to the last @, since people do not escape one in a password.
LOGIN = re.compile(r"(?<=://)[^/\s]+@")


def without_login(text: str) -> str:
    return LOGIN.sub("", text)
