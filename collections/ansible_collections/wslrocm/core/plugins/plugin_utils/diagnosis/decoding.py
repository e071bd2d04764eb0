"""Bytes from any console or log, as plain text in blocks of bounded size.

One stream may mix encodings: wsl.exe writes its own lines as UTF-16 between the UTF-8 of the command that it runs.
"""

from __future__ import annotations

import codecs
import contextlib
import re
from collections.abc import Iterator
from typing import IO

BLOCK_BYTES = 256 * 1024
LONGEST_USUAL_LINE = 4096

WIDE_NEWLINE = b"\n\0"
# UTF-16 hardly ever has this many printable bytes in a row, once "0", half of every kana, is left out.
NARROW_RUN = rb"[ -/1-~]{16}"
WIDE_END = re.compile(rb"\n\0|" + NARROW_RUN)
NARROW_HEAD = re.compile(rb"\A[\r\n -~]{6,}\Z|" + NARROW_RUN)
DOUBLE_BYTE = re.compile(rb"[\x81-\xfe]{3}")
OEM_ONLY = re.compile(rb"[\x80-\x9f]")
KANA = re.compile("[\u3041-\u30ff]")
TERMINAL_CODE = re.compile(r"\x1b(?:\[[0-?]{0,64}[ -/]?[@-~]|\][^\x07\x1b\n]{0,512}(?:\x07|\x1b\\)|\(B)")
# How JSON, Python, `cat -v` and an old Windows console spell the escape character.
SPELT_ESCAPES = ("\\u001b[", "\\x1b[", "\\033[", "^[[", "←[")
INVISIBLE = ("\0", "\ufeff", "\\u0000", "\\x00", "_x000D__x000A_")


def text_blocks(stream: IO[bytes]) -> Iterator[str]:
    """The stream's text with LF line ends and no colour codes. A block ends with a line unless the line is huge."""
    pending = b""
    big_endian: bool | None = None
    while data := stream.read(BLOCK_BYTES):
        pending += data
        if len(pending) < BLOCK_BYTES:
            continue
        big_endian = _is_big_endian(pending) if big_endian is None else big_endian
        cut = _big_endian_cut(pending) if big_endian else _cut(pending)
        yield _text(pending[:cut], big_endian)
        pending = pending[cut:]
    yield _text(pending, _is_big_endian(pending) if big_endian is None else big_endian)


def _is_big_endian(start: bytes) -> bool:
    """Without a BOM, the NULs are in the even places from the first line on, and no other encoding leads in."""
    if start.startswith(codecs.BOM_UTF16_BE):
        return True
    sample = start[:LONGEST_USUAL_LINE]
    head = sample.partition(b"\0")[0]
    leads_in = len(head) % 2 or b"\n" in head or (len(head) > 2 and head.isascii())
    return not leads_in and sample[::2].count(0) > 4 * sample[1::2].count(0) + 2


def _big_endian_cut(data: bytes) -> int:
    newline = data.rfind(b"\0\n", -LONGEST_USUAL_LINE)
    return (newline + 2 if newline >= 0 else len(data)) // 2 * 2


def _cut(data: bytes) -> int:
    """Where to end a block so that no character, and if possible no line, is split."""
    for boundary in (WIDE_NEWLINE, b"\n", b"\0", b" "):
        if (found := data.rfind(boundary, -LONGEST_USUAL_LINE, -2)) >= 0:
            return found + len(boundary)
    return len(data)


def _text(data: bytes, big_endian: bool) -> str:
    text = data.decode("utf-16-be", "replace") if big_endian else "".join(_mixed(data))
    for invisible in INVISIBLE:
        text = text.replace(invisible, "")
    for spelling in SPELT_ESCAPES:
        text = text.replace(spelling, "\x1b[")
    return TERMINAL_CODE.sub("", text).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _mixed(data: bytes) -> Iterator[str]:
    if data.startswith(codecs.BOM_UTF16_LE) and not WIDE_END.search(data):  # One line, with too few NULs to go by.
        yield data.decode("utf-16-le", "replace")
        return
    position = 0
    while (nul := data.find(0, position)) >= 0:
        end = WIDE_END.search(data, max(nul - 1, position))
        if end and end[0] == WIDE_NEWLINE:
            stop, is_wide = end.end(), True
        else:
            stop = data.rfind(0, nul, end.end() if end else None) + 1
            # A lone NUL is only noise: DirectML ends its adapters' names with one.
            is_wide = data.count(0, nul, stop) * 8 > stop - nul > 1
            if is_wide and not end:
                stop += (len(data) - stop) // 2 * 2
        start = _wide_start(data, position, nul, stop) if is_wide else stop
        yield _narrow(data[position:start])
        yield data[start:stop].decode("utf-16-le", "replace")
        position = stop
    yield _narrow(data[position:])


def _wide_start(data: bytes, position: int, nul: int, stop: int) -> int:
    """Where the UTF-16 that holds `nul` and ends at `stop` begins: at a line's start, an even distance away."""
    start = data.rfind(b"\n", position, max(nul - 1, position)) + 1 or position
    while (stop - start) % 2 and start > position:
        start = data.rfind(b"\n", position, start - 1) + 1 or position
    if (stop - start) % 2 or NARROW_HEAD.search(data[start:nul]):
        start = nul - (stop - nul) % 2
    return start if start >= position else start + 2


def _narrow(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return "".join(_legacy(line) for line in data.splitlines(keepends=True))


def _legacy(line: bytes) -> str:
    """A guess at the code page. A wrong one garbles the evidence but keeps the error codes, which are ASCII."""
    with contextlib.suppress(UnicodeDecodeError):
        return line.decode()
    if DOUBLE_BYTE.search(line):
        for codec in ("gb2312", "cp932", "gbk"):
            with contextlib.suppress(UnicodeDecodeError):
                text = line.decode(codec)
                if codec != "cp932" or KANA.search(text):
                    return text
    return line.decode("cp850" if OEM_ONLY.search(line) else "cp1252", "replace")
