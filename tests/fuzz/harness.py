"""What the targets share. A target takes bytes, asserts its parser's properties and returns what the parser found."""

import codecs
import contextlib
import os
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

from ansible_collections.wslrocm.core.plugins.module_utils.problems import Problem


@dataclass(frozen=True)
class Target:
    check: Callable[[bytes], object]
    seeds: list[bytes]  # The parser must find something in each.

    def survive(self, data):
        """A Problem is the one exception that a parser may answer with."""
        with contextlib.suppress(Problem):
            self.check(data)


def target(*seeds):
    return lambda check: Target(check, [seed.encode() if isinstance(seed, str) else seed for seed in seeds])


@contextlib.contextmanager
def saved(data, name="input"):
    """The path of a file that holds `data`, as `name` in a new temporary folder."""
    with tempfile.TemporaryDirectory(prefix="wsl-rocm-fuzz-") as folder:
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        yield path


@contextlib.contextmanager
def in_home(data, name):
    """As `saved`, with that folder as the home folder."""
    with saved(data, name) as path, mock.patch.dict(os.environ, HOME=str(path).removesuffix(name), XDG_CONFIG_HOME=""):
        yield path


def clean_text(data):
    """The text of `data` where that is printable UTF-8 with LF line ends; otherwise None."""
    with contextlib.suppress(UnicodeDecodeError):
        if (text := data.decode()).replace("\n", "").replace("\t", "").isprintable():
            return text
    return None


def as_windows_saves(data):
    """Clean text with CRLF: bare, and behind the BOM of UTF-8 and of both UTF-16s. Nothing for other data."""
    if (text := clean_text(data)) is not None:
        text = text.replace("\n", "\r\n")
        yield text.encode()
        yield codecs.BOM_UTF8 + text.encode()
        yield codecs.BOM_UTF16_LE + text.encode("utf-16-le")
        yield codecs.BOM_UTF16_BE + text.encode("utf-16-be")


def read_however_saved(read, data, name="input"):
    """What `read` makes of a file that holds `data`. It must make the same of each form that Windows saves."""
    with saved(data, name) as path:
        found = read(path)
        for form in as_windows_saves(data):
            path.write_bytes(form)
            # A NaN differs from itself.
            assert repr(read(path)) == repr(found), form
    return found
