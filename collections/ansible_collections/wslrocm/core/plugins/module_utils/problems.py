"""How wsl-rocm says that something is wrong."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal, get_args

Severity = Literal["error", "warning", "info"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)


@dataclass(frozen=True)
class Finding:
    """One observation with its cause and remedy. Programs rely on `id`, so it never changes."""

    id: str
    severity: Severity
    evidence: str
    cause: str
    fix: str

    def render(self) -> str:
        rows = (("Found", self.evidence), ("Why", self.cause), ("Next", self.fix))
        lines = [f"  {label + ':':<7}" + text.replace("\n", "\n" + " " * 9) for label, text in rows if text]
        return "\n".join([f"{self.severity}: {self.id}", *lines])


def worst_first(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: SEVERITIES.index(finding.severity))


class Problem(Exception):
    """A failure the user can act on: what was found, what was expected and what to run next."""

    def __init__(self, id: str, *, found: str, expected: str, fix: str) -> None:
        self.finding = Finding(id, "error", found, expected, fix)
        super().__init__(self.finding.render())

    def as_result(self) -> dict[str, object]:
        """The failed task result that the report reads the finding from."""
        return {"failed": True, "msg": str(self), "finding": asdict(self.finding), "refused": isinstance(self, Refusal)}

    @staticmethod
    def from_result(result: Mapping[str, Any]) -> Problem:
        """The reverse of `as_result`, for a problem that a module raised on the PC."""
        finding, kind = result["finding"], Refusal if result.get("refused") else Problem
        return kind(finding["id"], found=finding["evidence"], expected=finding["cause"], fix=finding["fix"])


class Refusal(Problem):
    """A problem found before any change was made."""
