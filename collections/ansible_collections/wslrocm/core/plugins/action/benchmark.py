"""Runs the project's benchmark."""

from __future__ import annotations

from typing import Any

from ..plugin_utils.action import Action, Result
from ..plugin_utils.proof.launch import Launch, project_python
from ..plugin_utils.proof.proving import benchmark, task_result


class ActionModule(Action):
    def perform(self, arguments: dict[str, Any]) -> Result:
        if self.check_mode:
            return {"skipped": True, "msg": "Check mode leaves the GPU alone."}
        python = project_python(self)
        self.say("Timing matmuls, copies and training. This takes up to a minute.")
        return task_result("benchmark", benchmark(self, Launch(python)))
