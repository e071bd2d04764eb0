"""Runs the project's proof."""

from __future__ import annotations

from typing import Any

from ..plugin_utils.action import Action, Result
from ..plugin_utils.proof.launch import Launch, project_python
from ..plugin_utils.proof.proving import prove, task_result


class ActionModule(Action):
    def perform(self, arguments: dict[str, Any]) -> Result:
        if self.check_mode:
            return {"skipped": True, "msg": "Check mode builds nothing to prove."}
        python = project_python(self)
        self.say("Checking the numbers against the CPU's. This compiles kernels, so it can take a few minutes.")
        proof = prove(self, Launch(python))
        selected = any(finding["id"] == "device-selected" for finding in proof["findings"])
        return {"changed": selected, **task_result("proof", proof)}
