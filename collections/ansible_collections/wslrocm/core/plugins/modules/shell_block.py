"""Keeps the managed block in shell start-up files."""

from __future__ import annotations

DOCUMENTATION = """
module: shell_block
short_description: Keep one block of variables in shell start-up files
description:
  - Unlike M(ansible.builtin.blockinfile), it keeps every other byte, and removing the block restores the file exactly.
  - A symlink stays a symlink, and a read-only file stays read-only.
author: The wsl-rocm contributors
options:
  paths: {description: Start-up files of bash or zsh or fish., type: list, elements: str, required: true}
  variables: {description: What to export. With none the block is removed., type: dict, default: {}}
"""

from pathlib import Path
from typing import Any

from ansible.module_utils.basic import AnsibleModule

from ..module_utils.running import run_module
from ..module_utils.shell_blocks import block_body, current_body, with_block, without_block
from ..module_utils.textfiles import read_limited, write_atomically

ARGUMENTS: dict[str, dict[str, object]] = {
    "paths": {"type": "list", "elements": "str", "required": True},
    "variables": {"type": "dict", "default": {}},
}


def perform(module: AnsibleModule) -> dict[str, Any]:
    variables, diffs = module.params["variables"], []
    for name in module.params["paths"]:
        path = Path(name)
        old = read_limited(path) if path.exists() else None
        body = block_body(name, variables) if variables else ""
        new = with_block(name, old, body) if variables else old and without_block(name, old)
        if new == old:
            continue
        # Only the block is shown: the rest of a start-up file often holds tokens.
        before = current_body(name, old or b"") or ""
        diffs.append({"before_header": name, "after_header": name, "before": before, "after": body})
        if module.check_mode:
            continue
        if new is None:
            path.resolve().unlink()
        else:
            write_atomically(path, new)
    return {"changed": bool(diffs), "diff": diffs}


if __name__ == "__main__":
    run_module(ARGUMENTS, perform)
