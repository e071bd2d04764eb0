"""Runs as the project's Python starts, however it was started: sets the GPU's variables and picks the bridge."""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
BRIDGE_NAMES = ("librocdxg.so", "librocdxg.so.1")


def start() -> None:
    """Never raises: an error here would put a traceback ahead of every program in the project."""
    try:
        settings = json.loads((HERE / "start.json").read_bytes())
        os.environ.update(settings["env"])
        for name in settings["unset"]:
            os.environ.pop(name, None)
        if settings["bridge"]:
            for core in Path(sys.prefix).glob("lib/python3*/site-packages/_rocm_sdk_core"):
                link_bridge(core, settings["bridge"], settings["dids_conf"])
    except Exception as error:
        print(f"wsl-rocm: could not prepare the GPU ({error}). Run wsl-rocm again to mend it.", file=sys.stderr)
    device = HERE.parent / "device.json"
    try:
        for name, value in json.loads(device.read_bytes()).items():
            os.environ.setdefault(name, value)
    except FileNotFoundError:
        pass
    except Exception as error:
        print(f"wsl-rocm: could not choose the GPU ({error}). Delete {device} and run wsl-rocm.", file=sys.stderr)


def link_bridge(core: Path, library: str, dids_conf: str) -> None:
    """The runtime searches its own folder first, under either name, so links there beat every other copy."""
    for name in BRIDGE_NAMES:
        if name != library:
            _link(core / "lib" / name, library)
    # The bridge looks for dids.conf beside the link that it was opened through.
    _link(core / "share/rocdxg/dids.conf", dids_conf)


def _link(path: Path, target: str) -> None:
    if path.is_symlink() and str(path.readlink()) == target:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    # Replaced, never written into: uv hard-links a bundled copy from its cache.
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.symlink_to(target)
    draft.replace(path)
