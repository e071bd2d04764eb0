"""Fuzzes parsers under atheris, one process after another."""

import argparse
import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

from .targets import TARGETS

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "wsl-rocm-fuzz"
REQUIREMENTS = Path(__file__).with_name("requirements.txt")
SECONDS_FOR_ONE_INPUT = 5
LONGEST_INPUT = 8192


def main():
    parser = argparse.ArgumentParser(prog="scripts/fuzz", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="a target, or all; with none, they are listed")
    parser.add_argument("--seconds", type=int, default=30, metavar="N", help="for each target (default: 30)")
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.names) - {"all", *TARGETS}:
        parser.error(f"there is no target {min(unknown)}. With no name, scripts/fuzz lists them.")
    if arguments.seconds < 1:
        parser.error("--seconds must be 1 or more.")
    if not arguments.names:
        print("\n".join(f"{name:18}{target.check.__doc__}" for name, target in TARGETS.items()))
        return 0
    atheris = install_atheris()
    passed = [
        fuzz(name, arguments.seconds, atheris) for name in (TARGETS if "all" in arguments.names else arguments.names)
    ]
    return int(not all(passed))


def install_atheris():
    key = hashlib.sha256(REQUIREMENTS.read_bytes()).hexdigest()[:8]
    folder = CACHE / f"atheris-{sys.implementation.cache_tag}-{key}"
    if not (folder / "ready").exists():
        print(f"Installing atheris into {folder}", file=sys.stderr)
        pip = [sys.executable, "-m", "pip", "install", "-qq", "--upgrade", "--target", folder, "-r", REQUIREMENTS]
        if subprocess.run(pip, check=False).returncode:
            sys.exit("pip could not install atheris. Mend what it names and run again.")
        (folder / "ready").touch()
    return folder


def fuzz(name, seconds, atheris):
    """Whether the target passed. The corpus is kept, and so are failing inputs, which the next run tries first."""
    corpus, failures, log = (CACHE / name / part for part in ("corpus", "failures", "log"))
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(TARGETS[name].seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    if failures.exists():
        for path in failures.iterdir():
            path.replace(corpus / hashlib.sha256(path.read_bytes()).hexdigest())
    failures.mkdir(exist_ok=True)
    flags = [f"-max_total_time={seconds}", f"-timeout={SECONDS_FOR_ONE_INPUT}", f"-max_len={LONGEST_INPUT}"]
    flags += [f"-artifact_prefix={failures}/", "-print_final_stats=1"]
    environment = os.environ | {"PYTHONPATH": f"{os.environ['PYTHONPATH']}:{atheris}"}
    with log.open("wb") as output:
        command = [sys.executable, "-m", "fuzz.worker", name, failures, corpus, *flags]
        status = subprocess.run(command, env=environment, stdout=output, stderr=output, check=False).returncode
    runs = re.search(rb"number_of_executed_units: (\d+)", log.read_bytes())
    found = sorted(failures.iterdir())
    passed = not (status or found)
    print(f"{name:18}{int(runs[1]) if runs else 0:>9} inputs  {'ok' if passed else f'FAILED, see {log}'}")
    print("".join(f"  {path}\n" for path in found), end="", flush=True)
    return passed


if __name__ == "__main__":
    sys.exit(main())
