"""One start of a program: its streams, its Windows context, and the processes to end if its caller goes."""

from __future__ import annotations

import os
import signal
import subprocess
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

CONSOLE, ELEVATED, SSH = SESSIONS = ("console", "elevated", "ssh")
LAB_FAILED = 125  # The status of a call that the service itself could not serve.


class Job:
    def __init__(self) -> None:
        self._children: dict[int, int] = {}
        self.abandoned = threading.Event()

    def wait(self, child: subprocess.Popen[bytes], when_abandoned: int = signal.SIGKILL) -> int:
        self._children[child.pid] = when_abandoned
        if self.abandoned.is_set():
            self.abandon()
        try:
            return child.wait()
        finally:
            del self._children[child.pid]

    def send(self, number: int | None) -> None:
        for pid, when_abandoned in list(self._children.items()):
            with suppress(ProcessLookupError):
                os.killpg(pid, number or when_abandoned)

    def abandon(self) -> None:
        self.abandoned.set()
        self.send(None)


@dataclass(frozen=True)
class Call:
    fds: Sequence[int]
    job: Job
    arguments: str = ""  # The raw command line after the program's name.
    session: str = CONSOLE
    cwd: str = ""
    env: dict[str, str] = field(default_factory=dict)

    def variable(self, name: str) -> str | None:
        return next((value for key, value in self.env.items() if key.lower() == name.lower()), None)

    def write(self, data: bytes, stream: int = 1) -> None:
        with suppress(BrokenPipeError):
            while data:
                data = data[os.write(self.fds[stream], data) :]
