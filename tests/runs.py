"""Runs of wsl-rocm on a lab PC, for scenarios and benchmarks."""

import json
import subprocess
import tempfile
import time
from pathlib import Path

from lab import Result

PYTHON = "rocm-torch/.venv/bin/python"
COMPUTE = "import torch; assert (torch.ones(2).to('cuda') * 3).sum().item() == 6; print(torch.__version__)"
NO_BENCHMARK = ("-e", "wsl_rocm_benchmark=false")
NO_GPU_CHECKS = ("--skip-tags", "verify,benchmark")
SDK_LICENCE = ("-e", "wsl_rocm_accept_sdk_license=true")
CONVERSATION_DEADLINE = 900


def run(pc, *args, status="ok", **options):
    """The JSON of a run that must end with `status`."""
    result = pc.wsl_rocm(*args, "--json", check=False, **options)
    assert result.code == {"ok": 0, "failed": 1, "refused": 2}[status], result.stderr
    return json.loads(result.stdout)


def converse(pc, command, prompt, answers, **where):
    """Runs a command at a terminal, and types the next answer each time that `prompt` appears."""
    argv = pc.argv(command, terminal=True, **where)
    with tempfile.NamedTemporaryFile("ab") as log:
        screen, typed, deadline = Path(log.name), 0, time.monotonic() + CONVERSATION_DEADLINE
        with subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=log, stderr=log, bufsize=0) as process:
            while process.poll() is None and time.monotonic() < deadline:
                if screen.read_bytes().count(prompt.encode()) > typed:
                    if typed == len(answers):
                        break
                    process.stdin.write(f"{answers[typed]}\n".encode())
                    typed += 1
                time.sleep(0.2)
            process.kill()
        result = Result(str(command), process.returncode, screen.read_bytes(), b"")
    assert result.stdout.count(prompt) == len(answers), result
    return result


def errors(report):
    return [finding["id"] for host in report["hosts"] for finding in host["findings"] if finding["severity"] == "error"]


def working_rocm(pc):
    """The ROCm release with which the project computes on the GPU, from an empty environment."""
    return pc.run(["env", "-i", PYTHON, "-c", COMPUTE], timeout=120).stdout.strip().partition("+rocm")[2]
