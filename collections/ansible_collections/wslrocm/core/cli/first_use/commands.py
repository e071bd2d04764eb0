"""Runs the programs that build the environment, each under a deadline."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...plugins.module_utils.logins import without_login
from ...plugins.module_utils.problems import Refusal

DEADLINE_SECONDS = 1800
HEARTBEAT_SECONDS = 30
WAYS_FORWARD = (
    "Check the network and run the same command again, or add one of these:\n"
    "-e wsl_rocm_mirrors=china\n-e wsl_rocm_proxy=http://HOST:PORT\n-e wsl_rocm_bundle=FOLDER"
)


def setup_failed(found: str, fix: str = WAYS_FORWARD) -> Refusal:
    return Refusal(
        "setup-failed",
        found=without_login(found),
        expected="On first use, wsl-rocm installs Ansible into a folder of its own. Nothing else was changed.",
        fix=fix,
    )


@dataclass(frozen=True)
class Runner:
    environment: dict[str, str]
    folder: Path
    lock: int  # Children hold it too, so one that outlives a kill still keeps the next run out.

    def run(self, purpose: str, command: Sequence[str | Path]) -> None:
        if (output := self.attempt(command)) is not None:
            lines = [line[:300] for line in output.splitlines() if line.strip()][-8:]
            full = "No space left" in output
            fix = f"Free some space on the disk of {self.folder.parent} and run again." if full else WAYS_FORWARD
            raise setup_failed("\n".join([f"{purpose} failed.", *lines]), fix)

    def attempt(self, command: Sequence[str | Path]) -> str | None:
        """None if it worked, else what it printed."""
        with subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=self.folder,
            env=self.environment,
            pass_fds=[self.lock],
        ) as process:
            for _ in range(DEADLINE_SECONDS // HEARTBEAT_SECONDS):
                try:
                    output, _ = process.communicate(timeout=HEARTBEAT_SECONDS)
                except subprocess.TimeoutExpired:
                    print("    still working", file=sys.stderr)
                else:
                    return output.decode(errors="replace") if process.returncode else None
            process.kill()
        return f"It did not finish in {DEADLINE_SECONDS // 60} minutes."
