"""Finds and removes what wsl-rocm added."""

from __future__ import annotations

DOCUMENTATION = """
module: removal
short_description: Find or remove the user's files that wsl-rocm added
description: Without O(removal) it only returns what could go.
author: The wsl-rocm contributors
options:
  dir: {description: The project., type: str, required: true}
  removal: {description: What the user agreed to remove., type: dict}
"""

from pathlib import Path
from typing import Any

from ansible.module_utils.basic import AnsibleModule

from ..module_utils.removal import find_removable, remove
from ..module_utils.running import run_module


def perform(module: AnsibleModule) -> dict[str, Any]:
    project = Path(module.params["dir"])
    if module.params["removal"] is None:
        return {"removable": find_removable(project)}
    if not module.check_mode:
        remove(project, module.params["removal"])
    return {"changed": True}


if __name__ == "__main__":
    run_module({"dir": {"type": "str", "required": True}, "removal": {"type": "dict"}}, perform)
