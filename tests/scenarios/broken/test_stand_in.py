"""The RDNA2 stand-in is as strict as the card: if it were not, every pass on it would mean nothing."""

from lab import LAPTOP
from runs import PYTHON

# For each variable: start without it in a process of its own, and say how far that process gets.
WITHOUT_EACH = """
import os, select, signal, sys, torch

for variable in sys.argv[1:]:
    progress, report = os.pipe()
    if not (child := os.fork()):
        os.environ.pop(variable, None)
        os.write(report, b"y" if torch.cuda.is_available() else b"n")
        os.write(report, b"y" if torch.cuda.is_available() and torch.ones(2).cuda().sum().item() == 2 else b"n")
        os._exit(0)
    os.close(report)
    listed = os.read(progress, 1) == b"y"
    answered = select.select([progress], [], [], 2 if variable in os.environ else 120)[0]
    print("unlisted" if not listed else "hangs" if not answered else {b"y": "computes"}[os.read(progress, 1)])
    os.kill(child, signal.SIGKILL)
"""


def test_rdna2_needs_each_of_its_variables(lab):
    expected = {
        "NOTHING": "computes",
        "HSA_OVERRIDE_GFX_VERSION": "unlisted",
        "HSA_ENABLE_SDMA": "hangs",
        "HSA_ENABLE_PEER_SDMA": "hangs",
        "LIBROCDXG_ALLOC_USER_QUEUE_FROM_UMD": "hangs",
    }
    result = lab.installed(LAPTOP).run([PYTHON, "-c", WITHOUT_EACH, *expected])
    assert dict(zip(expected, result.stdout.split(), strict=True)) == expected
