"""The first process of a PC. It ends when its stdin does, and the kernel then ends the rest and drops the mounts."""

from __future__ import annotations

import fcntl
import json
import os
import socket
import struct
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from . import interop, programs
from .call import LAB_FAILED, SESSIONS, Call, Job
from .computer import Computer

SIOCSIFFLAGS, IFF_UP = 0x8914, 1


def _run_in_distro(computer: Computer, call: Call, request: dict[str, Any]) -> int:
    """As if typed in a terminal, with none of wsl.exe's habits in between."""
    distro = computer.find(request["distro"])
    if not distro:
        raise LookupError(f"{computer.wiring.name} has no distro {request['distro'] or ''}")
    with computer.using(distro):
        account = distro.account(request["user"]) if request["user"] else distro.default_account()
        if not account:
            raise LookupError(f"{distro.entry.name} has no user {request['user']}")
        env = distro.environment(account, computer.windows.drives if computer.wiring.spec.windows else None, 1)
        env = env | request["env"] | {"PATH": ":".join([*request["path"], env["PATH"]])}
        return call.job.wait(distro.spawn(request["argv"], account, env, call.fds, cwd=request["cwd"] or account.home))


def _run_on_windows(computer: Computer, call: Call, request: dict[str, Any]) -> int:
    windows = computer.windows
    call = replace(call, session=request["session"], cwd=windows.profile, env=windows.environment() | request["env"])
    status = programs.start(computer, call, request["line"])
    if status is None:
        raise LookupError(f"no such program: {request['line']}")
    return status & 0xFF


def _control(computer: Computer, call: Call, request: dict[str, Any]) -> int:
    actions: dict[str, Callable[[], None]] = {
        "reboot": computer.reboot,
        "reload": computer.reload,
        "stop-distros": lambda: computer.stop_distros("stopped by the test"),
    }
    actions[request["action"]]()
    return 0


HANDLERS = {"interop": interop.serve, "run": _run_in_distro, "windows": _run_on_windows, "control": _control}


def _answer(computer: Computer, connection: socket.socket) -> None:
    _, fds, _, _ = socket.recv_fds(connection, 1, 3)
    call, incoming = Call(fds, Job()), connection.makefile("rb")

    def follow_caller() -> None:
        with suppress(OSError):
            while number := incoming.read(1):
                call.job.send(number[0])
        call.job.abandon()

    try:
        request = json.loads(incoming.readline())
        threading.Thread(target=follow_caller, daemon=True).start()
        status = HANDLERS[request["do"]](computer, call, request)
    except Exception:
        call.write(f"The lab failed:\n{traceback.format_exc()}".encode(errors="replace"), 2)
        status = LAB_FAILED
    finally:
        for descriptor in fds:
            os.close(descriptor)
    with connection, suppress(OSError):
        connection.sendall(f"{status}\n".encode())


def _listen(computer: Computer, listener: socket.socket) -> None:
    while True:
        threading.Thread(target=_answer, args=(computer, listener.accept()[0]), daemon=True).start()


def main(folder: Path) -> None:
    os.umask(0o022)
    control = folder / "control"
    control.mkdir(exist_ok=True)
    os.chdir(control)
    for stale in control.glob("*interop"):
        stale.unlink()
    listener = socket.socket(socket.AF_UNIX)
    listener.bind("interop")
    listener.listen(128)
    Path("interop").chmod(0o666)
    for number in range(len(SESSIONS)):
        Path(f"{number + 1}_interop").symlink_to("interop")
    if os.environ.get("LAB_OWN_NETWORK"):
        with socket.socket() as any_socket:
            fcntl.ioctl(any_socket, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
    threading.Thread(target=_listen, args=(Computer(folder), listener), daemon=True).start()
    print("ready", flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]))
    except BaseException:
        traceback.print_exc()
    # Threads that wait for children must not hold up the end.
    os._exit(0)
