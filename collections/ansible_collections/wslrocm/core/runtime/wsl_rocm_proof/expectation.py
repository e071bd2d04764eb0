"""What the installer meant to build. Without it, the proof accepts whichever GPU torch finds."""

from __future__ import annotations

import json
import re
import types
from dataclasses import dataclass, field, fields, is_dataclass
from pathlib import Path
from typing import Any, get_args, get_origin, get_type_hints

FORMAT = 1
SHIPPED = Path(__file__).with_name("expectation.json")
ROCM_BACKENDS = ("wsl", "linux", "windows")
BACKENDS = (*ROCM_BACKENDS, "directml", "cpu")
DTYPES = ("float32", "float16", "bfloat16")


class Unusable(Exception):
    """A stored file that this version cannot read. The message says what to do."""


@dataclass(frozen=True)
class Defect:
    """A known fault of this chip and stack. A stage that fails in just this way is a limit, not a failed install."""

    id: str
    stages: list[str]
    problems: list[str]
    cause: str
    instead: str
    signature: str = ""

    def explains(self, stage: str, problem: str, text: str) -> bool:
        return stage in self.stages and problem in self.problems and re.search(self.signature, text) is not None


@dataclass(frozen=True)
class Expectation:
    backend: str | None = None
    stack: str | None = None
    name: str | None = None
    gfx: str | None = None  # As the runtime reports it, so after any override.
    chip_ids: list[int] = field(default_factory=list)  # The card's own PCI ID, then the others of its chip.
    vram_bytes: int | None = None  # As Windows reports it.
    torch: str | None = None
    packages: dict[str, str | None] = field(default_factory=dict)  # Name to pinned version.
    bridges: dict[str, str] = field(default_factory=dict)  # Kind to a glob of its real path.
    dtypes: list[str] = field(default_factory=lambda: list(DTYPES))  # Those that the chip has arithmetic for.
    defects: list[Defect] = field(default_factory=list)
    ranges: dict[str, dict[str, float | None]] = field(default_factory=dict)  # Figure to its healthy `low` and `high`.
    much_slower: float = 0.5
    device_file: str | None = None
    history_file: str | None = None

    @property
    def wants_rocm(self) -> bool:
        return self.backend in ROCM_BACKENDS


def from_data(data: dict[str, Any]) -> Expectation:
    known = {item.name: data[item.name] for item in fields(Expectation) if item.name in data}
    known["defects"] = [Defect(**defect) for defect in known.get("defects", [])]
    return Expectation(**known)


def load(path: Path) -> Expectation:
    try:
        data = json.loads(path.read_bytes())
        if data["format"] > FORMAT:
            raise Unusable(
                f"{path} has format {data['format']}, and this program reads format {FORMAT}. "
                "Run the newer wsl-rocm that wrote it."
            )
        expected = from_data(data)
    except (OSError, ValueError, KeyError, TypeError, RecursionError) as error:
        raise Unusable(f"{path} is not a readable expectation ({error!r}). Run wsl-rocm to write it again.") from None
    if flaw := flaw_of(expected):
        raise Unusable(f"{path} is not a readable expectation ({flaw}). Run wsl-rocm to write it again.")
    return expected


def flaw_of(expected: Expectation) -> str | None:
    """A misspelt backend would pass with fewer checks, and the other flaws would end a run half way."""
    for name, kind in get_type_hints(Expectation).items():
        if not _is_a(getattr(expected, name), kind):
            return f"{name} must be {Expectation.__annotations__[name]}, not {getattr(expected, name)!r:.200}"
    if expected.backend not in (None, *BACKENDS):
        return f"backend must be one of {', '.join(BACKENDS)}, not {expected.backend!r}"
    if any(ends.get("low") is None for ends in expected.ranges.values()):
        return "ranges must each have a `low`"
    for defect in expected.defects:
        try:
            re.compile(defect.signature)
        except re.error as error:
            return f"defects must have a regular expression as their signature: {error}"
    return None


def _is_a(value: Any, kind: Any) -> bool:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is types.UnionType:
        return any(_is_a(value, part) for part in parts)
    if origin in (list, dict):
        items = value.values() if isinstance(value, dict) else value
        return isinstance(value, origin) and all(_is_a(item, parts[-1]) for item in items)
    if is_dataclass(kind):
        return all(_is_a(getattr(value, name), part) for name, part in get_type_hints(kind).items())
    return isinstance(value, (int, float) if kind is float else kind)
