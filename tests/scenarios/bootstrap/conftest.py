import os
import pty
import re
import select
import shutil
import subprocess
import termios
import time

import pytest
import yaml
from lab import Result

DEADLINE = 1200
CATALOG = "collections/ansible_collections/wslrocm/core/catalog/downloads.yml"


class Download:
    """wsl-rocm as someone extracts it on a PC, with the hashes of the lab's stand-in files in its catalog."""

    def __init__(self, lab, pc):
        self.pc = pc
        self.folder = rf"C:\Users\{pc.spec.windows.user}\Downloads\wsl-rocm (1) [$it's]"
        copy = pc.drive(self.folder)
        shutil.copytree(lab.checkout, copy, ignore=shutil.ignore_patterns("molecule", "tests", "docs"))
        pins = yaml.safe_load((copy / CATALOG).read_text())
        for id, pin in lab.upstream.settings()["wsl_rocm_catalog"]["downloads"].items():
            pins[id] |= pin
        (copy / CATALOG).write_text(yaml.safe_dump(pins, width=1000))

    def stop_at_the_main_job(self, status=0):
        """The launcher then only notes its user and its arguments in ~/main-job."""
        launcher = self.pc.drive(rf"{self.folder}\scripts\wsl-rocm")
        launcher.write_text(f'printf "%s\\n" "$(id -un)" "$@" > main-job; exit {status}\n')

    def line(self, options=""):
        return rf'powershell -NoProfile -ExecutionPolicy Bypass -File "{self.folder}\scripts\bootstrap.ps1" {options}'

    def run(self, options="", **how):
        return self.pc.windows(self.line(options), check=False, **how)

    def converse(self, line, *answers):
        """Runs `line` at a terminal, and types each answer once its question has appeared."""
        ours, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (50, 200))
        argv = self.pc.windows_argv(line, env={"TERM": "xterm"})
        process = subprocess.Popen(argv, stdin=theirs, stdout=theirs, stderr=theirs)
        shown, seen, waiting, deadline = b"", 0, list(answers), time.monotonic() + DEADLINE
        try:
            while time.monotonic() < deadline:
                if select.select([ours], [], [], 0.5)[0]:
                    shown += (chunk := os.read(ours, 65536))
                    os.write(ours, b"\x1b[1;1R" * chunk.count(b"\x1b[6n"))  # PowerShell asks where the cursor is.
                elif process.poll() is not None:
                    break
                elif waiting and re.search(waiting[0][0].encode(), shown[seen:]):
                    os.write(ours, waiting.pop(0)[1].encode() + b"\r")
                    seen = len(shown)
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
        result = Result(line, process.wait(), re.sub(rb"\x1b(\[[0-9;?]*[A-Za-z]|[=>])", b"", shown), b"")
        assert not waiting, result.output
        return result


@pytest.fixture
def download(lab):
    """Switches on a PC of the given Spec and extracts wsl-rocm on it."""
    pcs = []

    def prepare(spec):
        pcs.append(lab.pc(spec))
        return Download(lab, pcs[-1])

    yield prepare
    for pc in pcs:
        pc.switch_off()
