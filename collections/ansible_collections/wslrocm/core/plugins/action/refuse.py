"""Refuses a PC from a task."""

from __future__ import annotations

from typing import Any, ClassVar

from ..module_utils.problems import Refusal
from ..plugin_utils.action import Action, Result


class ActionModule(Action):
    ARGUMENTS: ClassVar = {name: {"type": "str", "required": True} for name in ("id", "found", "expected", "fix")}

    def perform(self, arguments: dict[str, Any]) -> Result:
        raise Refusal(**arguments)
