"""What an uninstall may remove from this PC, going by the ledger, and the removal of the user's part."""

from __future__ import annotations

import contextlib
import getpass
import os
import pwd
import re
import shutil
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from . import locations
from .distro_survey import startup_files
from .ledger import ledger_path, read_ledger, write_ledger
from .programs import output_of
from .shell_blocks import current_body
from .textfiles import read_limited, write_atomically

FIRST_USER_ID = 1000


def find_removable(project: Path) -> dict[str, Any]:
    """The project's own parts, and with the user's last project all that they shared."""
    ledger, home = read_ledger(), Path.home()
    private = project / locations.PRIVATE_DIR
    others = [
        name for name in ledger["projects"] if name != str(project) and Path(name, locations.PRIVATE_DIR).exists()
    ]
    paths = [private, project.with_name(locations.TRIAL_DIR.format(project.name))]
    if private.exists() or (project / ".venv").resolve().is_relative_to(private.resolve()):
        paths.insert(0, project / ".venv")
    found: dict[str, Any] = {
        name: [] for name in ("packages", "groups", "dids_lines", "forks", "shell_files", "other_ledgers")
    }
    if not others and ledger["projects"]:
        if (home / locations.UV_LINK).resolve().is_relative_to((home / locations.UV_ROOT).resolve()):
            paths.append(home / locations.UV_LINK)
        paths += [home / locations.UV_ROOT, home / locations.DOWNLOADS]
        paths += [home / name for name in locations.CACHES if str(home / name) in ledger["created"]]
        found = {
            "packages": _unneeded_packages(_removable_names(ledger), ledger["packages_before"]),
            "groups": [name for name in ledger["groups"] if name in output_of("id", "-nG", getpass.getuser()).split()],
            "dids_lines": ledger["dids_lines"],
            "forks": [prefix for prefix in ledger["forks"] if Path(prefix).parent == Path(locations.FORK_ROOT)],
            "shell_files": [
                str(path) for path in startup_files(home) if path.exists() and current_body("", read_limited(path))
            ],
            "other_ledgers": [
                f"{user.pw_dir}/{locations.LEDGER}"
                for user in pwd.getpwall()
                if (user.pw_uid == 0 or user.pw_uid >= FIRST_USER_ID)
                and user.pw_uid != os.geteuid()
                and Path(user.pw_dir).is_dir()
            ],
        }
    return {**found, "paths": [str(path) for path in paths if os.path.lexists(path)], "other_projects": others}


def remove(project: Path, removal: Mapping[str, Any]) -> None:
    """The ledger goes last, so a removal that was cut short can be run again."""
    if removal["pyproject"] is not None:
        write_atomically(project / "pyproject.toml", removal["pyproject"].encode())
    for path in map(Path, removal["paths"]):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
    ledger = read_ledger()
    if removal["other_projects"]:
        write_ledger({**ledger, "projects": removal["other_projects"]})
    else:
        ledger_path().unlink(missing_ok=True)
    for folder in sorted(ledger["created"], reverse=True):
        # A folder that the user has put something in stays.
        with contextlib.suppress(OSError):
            Path(folder).rmdir()


def _removable_names(ledger: Mapping[str, Any]) -> list[str]:
    """The deb stays once the user has lines of their own in its dids.conf."""
    conf = Path(locations.DIDS_CONF)
    lines = {line.strip() for line in conf.read_text(errors="replace").splitlines()} if conf.exists() else set()
    has_own = any(line and not line.startswith("#") for line in lines - set(ledger["dids_lines"]))
    return [name for name in ledger["packages"] if not (has_own and name == locations.DEB_PACKAGE)]


def _unneeded_packages(added: Collection[str], before: Collection[str]) -> list[str]:
    """What wsl-rocm installed and what came with it, less all that another installed package needs."""
    needs = _dependencies()
    by_choice = set(output_of("apt-mark", "showmanual").split()) - set(added)
    ours = _closure(added, needs) - set(before) - by_choice | (set(added) & set(needs))
    return sorted(ours - _closure(set(needs) - ours, needs))


def _dependencies() -> dict[str, set[str]]:
    """Each installed package with the installed ones that satisfy its dependencies."""
    form = "--showformat=${db:Status-Status}\t${Package}\t${Package},${Provides}\t${Depends},${Pre-Depends}\n"
    rows = [line.split("\t") for line in output_of("dpkg-query", "--show", form).splitlines()]
    rows = [row for row in rows if row[0] == "installed"]
    providers: dict[str, set[str]] = {}
    for row in rows:
        for name in _names(row[2]):
            providers.setdefault(name, set()).add(row[1])
    return {row[1]: {package for name in _names(row[3]) for package in providers.get(name, ())} for row in rows}


def _names(relations: str) -> list[str]:
    return re.findall(r"(?:^|[,|])\s*([^\s,|:(]+)", relations)


def _closure(start: Collection[str], needs: Mapping[str, set[str]]) -> set[str]:
    reached: set[str] = set()
    pending = [name for name in start if name in needs]
    while pending:
        if (name := pending.pop()) not in reached:
            reached.add(name)
            pending += needs[name]
    return reached
