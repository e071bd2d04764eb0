"""Simulated PCs on which the unchanged product runs. docs/testing.md says what is real in them and what stands in.

with Lab() as lab:
    pc = lab.pc(Spec(cards=[RX_6800S], windows=Windows(locale="zh-CN", sdk_drive="D")))
    print(pc.playbook().stdout)
"""

from .cache import LabError
from .lab import TEAM_FILE, Lab
from .listing import changes
from .pc import CHECKOUT, SHARED, Pc, Result
from .spec import (
    DESKTOP,
    GIB,
    INTEROP_OFF,
    LAPTOP,
    PASSWORD,
    PLAIN_LINUX,
    RADEON_680M,
    RADEON_8060S,
    RX_6800S,
    RX_7600,
    RX_7900_XTX,
    RX_9070_XT,
    USER,
    Card,
    Distro,
    Spec,
    Windows,
    Wine,
)

__all__ = [
    "CHECKOUT",
    "DESKTOP",
    "GIB",
    "INTEROP_OFF",
    "LAPTOP",
    "PASSWORD",
    "PLAIN_LINUX",
    "RADEON_680M",
    "RADEON_8060S",
    "RX_6800S",
    "RX_7600",
    "RX_7900_XTX",
    "RX_9070_XT",
    "SHARED",
    "TEAM_FILE",
    "USER",
    "Card",
    "Distro",
    "Lab",
    "LabError",
    "Pc",
    "Result",
    "Spec",
    "Windows",
    "Wine",
    "changes",
]
