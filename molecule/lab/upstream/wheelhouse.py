"""The real wheels on the lab's PyPI, fetched once through pip's default index."""

from __future__ import annotations

import hashlib
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

import yaml
from packaging.requirements import Requirement

from .releases import WINDOWS
from .wheels import TORCH_REQUIRES

REPOSITORY = Path(__file__).parents[3]
CATALOG = REPOSITORY / "collections/ansible_collections/wslrocm/core/catalog"
LAB_PYTHON = {"python_version": "3.12", "python_full_version": "3.12.3"}
BESIDE_TORCH = [*TORCH_REQUIRES, "numpy", "pillow"]
# What the scenarios add to a project or build with, as a user would.
FOR_SCENARIOS = ["hatchling", "ipykernel", "pip", "six"]


def stock(folder: Path) -> None:
    for download in yaml.safe_load((CATALOG / "downloads.yml").read_text(encoding="utf-8")).values():
        if download["kind"] == "wheel":
            fetch(folder, [download["requirement"]], download["platform"])
    fetch(folder, [*BESIDE_TORCH, *FOR_SCENARIOS])
    fetch(folder, BESIDE_TORCH, WINDOWS)
    fetch(folder, _launcher_requirements())


def _launcher_requirements() -> list[str]:
    """Those of requirements.txt that hold on a lab PC; pip would judge their markers by this machine's Python."""
    lines = (REPOSITORY / "requirements.txt").read_text(encoding="utf-8").splitlines()
    listed = [Requirement(line.split("#")[0].split(" --")[0].rstrip(" \\")) for line in lines if line[:1].isalpha()]
    return [f"{each.name}{each.specifier}" for each in listed if not each.marker or each.marker.evaluate(LAB_PYTHON)]


def fetch(folder: Path, requirements: Iterable[str], platform: str | None = None, *, alone: bool = False) -> None:
    """Adds the wheels of `requirements` and of all that they need. `platform` is a wheel tag; None is this machine.

    `alone` leaves out what they need, which pip picks by this machine's markers whatever the platform.
    """
    arguments = [*([f"--platform={platform}"] if platform else []), *["--no-deps"] * alone, *sorted(requirements)]
    receipt = folder / f"{hashlib.sha256(' '.join(arguments).encode()).hexdigest()[:12]}.fetched"
    if receipt.exists():
        return
    folder.mkdir(parents=True, exist_ok=True)
    download = [sys.executable, "-m", "pip", "download", "-qq", "--only-binary=:all:", "--python-version=3.12"]
    # A running server must never list half a file.
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        subprocess.run([*download, f"--dest={scratch}", *arguments], check=True, timeout=1200)
        for wheel in Path(scratch).iterdir():
            wheel.rename(folder / wheel.name)
    receipt.write_text("\n".join(arguments) + "\n")
