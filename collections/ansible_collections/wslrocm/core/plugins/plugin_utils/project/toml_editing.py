"""Edits a person's pyproject.toml through tomlkit, and checks that nothing else changed its meaning."""

from __future__ import annotations

import contextlib
import re
import tomllib
from collections.abc import Callable
from typing import Any

from ...module_utils.problems import Refusal

HEADING = re.compile(r"^(?P<comment>(?:#.*\n){0,50})[ \t]*\[\[?[\w.\"' -]+\]\]?[ \t]*(?:#.*)?$", re.MULTILINE)
INDEX_HEADING = re.compile(r"^[ \t]*\[\[ *tool\.uv\.index *\]\]", re.MULTILINE)


def edited(text: str, edit: Callable[[Any], None]) -> str:
    """Edits plain data first: a rerun then needs no tomlkit, and a layout that tomlkit garbles is noticed."""
    intended = tomllib.loads(text)
    before = _meaning(intended)
    edit(intended)
    if _meaning(intended) == before:
        return text
    tomlkit = _tomlkit()
    with contextlib.suppress(ValueError, tomlkit.exceptions.TOMLKitError):
        sections = _indexes_together(_sections(text if text.endswith("\n") else f"{text}\n"))
        editable = tomlkit.parse("".join(sections))
        edit(editable)
        result = _with_comments(str(tomlkit.dumps(editable)), sections)
        if _meaning(tomllib.loads(result)) == _meaning(intended):
            return result
    raise Refusal(
        "pyproject-layout",
        found="pyproject.toml has a layout that cannot be edited without changing what your own lines mean.",
        expected="wsl-rocm edits the tables [project], [tool.uv], [[tool.uv.index]], [tool.uv.sources] and its own.",
        fix="Write them in that order under such headings, with no dotted keys above them, and run again.",
    )


def _sections(text: str) -> list[str]:
    starts = [0, *(heading.start() for heading in HEADING.finditer(text))]
    return [text[start:stop] for start, stop in zip(starts, [*starts[1:], len(text)], strict=True)]


def _indexes_together(sections: list[str]) -> list[str]:
    """tomlkit loses changes to [[tables]] that stand apart, as they do once one is added at the end of the file."""
    indexes = [number for number, section in enumerate(sections) if INDEX_HEADING.search(section)]
    order = sorted(range(len(sections)), key=lambda number: indexes[0] if number in indexes else number)
    return [sections[number] for number in order]


def _with_comments(text: str, sections: list[str]) -> str:
    """To tomlkit, the comment above a heading ends the table before it, and is deleted with that table."""
    for section in sections:
        if (heading := HEADING.match(section)) and heading["comment"] not in text:
            rest = section.removeprefix(heading["comment"])
            # [[Tables]] share one heading, so the next line tells them apart.
            start = "".join(rest.splitlines(keepends=True)[: 2 if "[[" in heading[0] else 1])
            text = text.replace(start, heading["comment"] + start, 1)
    return text


def _meaning(value: Any) -> Any:
    """For comparing. An empty table or list says nothing, and a NaN must equal itself."""
    if isinstance(value, dict):
        return {key: meant for key, item in value.items() if (meant := _meaning(item))}
    return [_meaning(item) for item in value] if isinstance(value, list) else repr(value)


def inline_table(values: dict[str, Any]) -> Any:
    result = _tomlkit().inline_table()
    result.update(values)
    return result


def _tomlkit() -> Any:
    try:
        import tomlkit
    except ImportError:
        raise Refusal(
            "tomlkit-missing",
            found="pyproject.toml must be edited, and the Python that runs Ansible has no tomlkit.",
            expected="tomlkit keeps your comments and layout.",
            fix="Run scripts/wsl-rocm, which brings it, or: pip install -r requirements.txt",
        ) from None
    return tomlkit
