"""A lab: one download server and any number of PCs. Several labs can run side by side."""

from __future__ import annotations

import fcntl
import itertools
import json
import os
import shutil
import socket
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

import yaml

from . import archive, conda, host, layers, parts, upstream, wine
from .cache import LabError, cached, call, drop_unused, home
from .machine import state
from .machine.state import State, Wiring
from .pc import CHECKOUT, SHARED, Pc
from .spec import DESKTOP, PLAIN_LINUX, Spec, Wine

# Each slot has a fixed range of ports, so that the addresses in an installed PC stay valid in a later lab.
FIRST_PORT, PORTS_A_SLOT, SLOTS = 21000, 200, 32
TEAM_FILE = "team.json"


class Lab:
    def __enter__(self) -> Self:
        host.require()
        with ExitStack() as stack:
            slot = self._claim_slot(stack)
            self.folder = home() / "slots" / str(slot)
            shutil.rmtree(self.folder, ignore_errors=True)
            stack.callback(shutil.rmtree, self.folder, ignore_errors=True)
            self._ports = itertools.count(FIRST_PORT + slot * PORTS_A_SLOT)
            self.checkout = self.folder / "checkout"  # Every PC has it at CHECKOUT.
            self.shared = self.folder / "shared"  # And this at SHARED, like a USB drive.
            parts.copy_checkout(self.checkout)
            self.shared.mkdir()
            parts.hand_over(self.shared)
            self.upstream = stack.enter_context(
                upstream.serve(home() / "upstream", port=next(self._ports), apt=archive.repository())
            )
            self._numbers = itertools.count(1)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def pc(self, spec: Spec = DESKTOP, name: str | None = None, *, like: Path | None = None) -> Pc:
        """Switches on a new PC, fresh or `like` a snapshot."""
        name = name or f"pc{next(self._numbers)}"
        pc = Pc(self.folder / "pcs" / name, self._wiring(name, spec))
        pc.folder.mkdir(parents=True)
        if like:
            _restore(like, pc.folder)
        self._stack.callback(pc.switch_off)
        pc.switch_on()
        return pc

    def snapshot(self, pc: Pc, folder: Path | None = None) -> Path:
        """Stops the PC's distros and saves its disks, for `pc(spec, like=...)`."""
        folder = folder or self.folder / f"snapshot{next(self._numbers)}"
        pc.stop_distros()
        for entry in state.load(pc.folder / "state.pickle", State).distros:
            (folder / "layers").mkdir(parents=True, exist_ok=True)
            call("cp", "-a", pc.folder / "disks" / entry.guid / "upper", folder / "layers" / entry.guid)
        call("cp", "-a", pc.folder / "state.pickle", *pc.folder.glob("drives"), folder)
        return folder

    def installed(self, spec: Spec = DESKTOP, *args: str, name: str | None = None, **changes: Any) -> Pc:
        """A copy of a PC on which the main job has run with `args`. The install is made once for each version of the
        product. `changes` apply to the copy's Spec alone, such as `faults`, `offline` or `disk_bytes`.
        """
        spec = replace(spec, packages=True)

        def install(folder: Path) -> None:
            drop_unused("installed")
            pc = self.pc(spec)
            pc.playbook(*args)
            self.snapshot(pc, folder)
            pc.switch_off()

        # While working on a scenario, WSL_ROCM_LAB_REUSE=1 keeps a PC that an earlier version installed.
        product = None if os.environ.get("WSL_ROCM_LAB_REUSE") else parts.product_digest(self.checkout)
        inputs = (spec, args, product, layers.image(), self.upstream.built.key, self.upstream.settings())
        return self.pc(replace(spec, **changes), name, like=cached("installed", inputs, install))

    def controller(self, *pcs: Pc) -> Pc:
        """A Linux PC that may log in to `pcs`, and has an inventory of them in TEAM_FILE."""
        controller = self.pc(PLAIN_LINUX)
        self.trust(controller, *pcs)
        team = {"hosts": self.inventory(*pcs), "vars": {"ansible_connection": "wslrocm.core.wsl"}}
        controller.write(TEAM_FILE, json.dumps({"wsl": team}))
        return controller

    def inventory(self, *pcs: Pc) -> dict[str, dict[str, Any]]:
        """Host variables by PC name, for a controller that is itself a lab PC set up by `trust`."""
        return {
            pc.name: {"ansible_host": "127.0.0.1", "ansible_port": pc.wiring.ssh_port, "ansible_user": windows.user}
            for pc in pcs
            if (windows := pc.spec.windows)
        }

    def trust(self, controller: Pc, *pcs: Pc) -> None:
        """Gives the controller's user the key that the PCs accept, and their host keys."""
        keys = parts.ssh_keys()
        known = "".join(f"[127.0.0.1]:{pc.wiring.ssh_port} {(keys / 'host.pub').read_text()}" for pc in pcs)
        controller.write(".ssh/known_hosts", known)
        controller.write(".ssh/id_ed25519", (keys / "client").read_bytes())
        controller.run("chmod -R go= .ssh")

    def _claim_slot(self, stack: ExitStack) -> int:
        (home() / "locks").mkdir(exist_ok=True)
        for slot in range(SLOTS):
            address = ("127.0.0.1", FIRST_PORT + slot * PORTS_A_SLOT)
            with ExitStack() as claim, suppress(OSError):
                lock = claim.enter_context((home() / "locks" / f"slot-{slot}").open("w"))
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                # A lab with another folder knows nothing of that lock, but it does see this UDP port taken.
                claim.enter_context(socket.socket(type=socket.SOCK_DGRAM)).bind(address)
                socket.create_server(address).close()
                stack.enter_context(claim.pop_all())
                return slot
        raise LabError(f"{SLOTS} labs are running already.")

    def _wiring(self, name: str, spec: Spec) -> Wiring:
        built = self.upstream.built
        return Wiring(
            name=name,
            spec=spec,
            image=layers.image_with_packages() if spec.packages else layers.image(),
            windows_image=wine.image(self.upstream) if isinstance(spec.windows, Wine) else layers.windows_image(),
            read_only={conda.TORCH_PREFIX: conda.torch_env(), layers.TOOLS: layers.tools()},
            writable={CHECKOUT: self.checkout, SHARED: self.shared},
            powershell=parts.powershell(),
            libdxcore=built.libdxcore,
            sdk_headers={header.name: header.read_bytes() for header in built.sdk_headers.iterdir()},
            apt_url=f"{self.upstream.url}/apt/",
            settings=yaml.safe_dump(self.upstream.settings()),
            password_hash=parts.password_hash(),
            ssh_keys=parts.ssh_keys(),
            ssh_port=next(self._ports),
        )


def _restore(snapshot: Path, folder: Path) -> None:
    """A snapshot's files become one more read-only layer, so a copy costs next to nothing."""
    saved = state.load(snapshot / "state.pickle", State)
    for entry in saved.distros:
        entry.layers = [snapshot / "layers" / entry.guid, *entry.layers]
    state.save(folder / "state.pickle", saved)
    if (snapshot / "drives").exists():
        call("cp", "-a", snapshot / "drives", folder)
