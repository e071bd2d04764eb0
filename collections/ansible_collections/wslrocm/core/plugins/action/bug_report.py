"""Writes doctor's findings for a bug report."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ..module_utils.problems import Problem
from ..plugin_utils import records
from ..plugin_utils.action import Result
from ..plugin_utils.diagnosis.bug_report import INVENTORY_NAMES, private_names, render_report, write_report
from ..plugin_utils.diagnosis.redaction import Name
from ..plugin_utils.report.action import ReportAction
from ..plugin_utils.report.outcome import host_result

PREFIX = "wslrocm_"


class ActionModule(ReportAction):
    def perform(self, arguments: dict[str, Any]) -> Result:
        settings = self.usable_settings
        if not settings.doctor_report or self.check_mode:
            return {}
        results = []
        names: list[Name] = []
        for host in map(str, self.task_vars["ansible_play_hosts_all"]):
            variables = self.task_vars["hostvars"][host]
            facts = variables.get("ansible_facts", {})
            kept = {key.removeprefix(PREFIX): records.dump(facts[key]) for key in facts if key.startswith(PREFIX)}
            present = host in self.task_vars["ansible_play_hosts"]
            results.append(host_result(host, "doctor", kept, present=present, check_mode=False))
            names += private_names(host, {name: variables.get(name) for name in INVENTORY_NAMES}, kept, settings)
        path = Path(settings.doctor_report).expanduser()
        try:
            write_report(path, render_report(results, names))
        except Problem as problem:
            # The findings themselves must still be shown.
            return self.remember(notes_bug_report=[problem.finding])
        self.say(f"A copy without names or secrets is in {path}. Read it before you share it.")
        return {}
