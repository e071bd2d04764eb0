"""Notes additions in the ledger."""

from __future__ import annotations

DOCUMENTATION = """
module: ledger
short_description: Note what a run is about to add
description: Adds to the user's ledger, which is all that an uninstall may remove.
author: The wsl-rocm contributors
options:
  additions: {description: The C(additions) of the plan., type: dict, required: true}
"""

from typing import Any

from ansible.module_utils.basic import AnsibleModule

from ..module_utils.ledger import read_ledger, with_additions, write_ledger
from ..module_utils.running import run_module


def perform(module: AnsibleModule) -> dict[str, Any]:
    ledger = read_ledger()
    updated = with_additions(ledger, module.params["additions"])
    if updated != ledger and not module.check_mode:
        write_ledger(updated)
    return {"changed": updated != ledger}


if __name__ == "__main__":
    run_module({"additions": {"type": "dict", "required": True}}, perform)
