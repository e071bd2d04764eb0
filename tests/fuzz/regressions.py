"""Inputs that once broke a parser, by target."""

import json

from .targets.downloads import BUNDLE, KIND, WHEEL
from .targets.project import PROJECT

OURS = b"[tool.wsl-rocm]\nformat = 1\n"
NEW_CARD = b'wsl_rocm_catalog: {gpus: {"0x7FFF": {gfx: gfx1201, kind: discrete, names: [%s]}}}'


def state_with(stack=None, **changes):
    current = PROJECT.state["current"]
    current = current | changes | {"stack": current["stack"] | (stack or {})}
    return json.dumps(PROJECT.state | {"current": current}).encode()


REGRESSIONS = {
    "command_line": {"tilde-report": b"doctor\0--report\0~report.txt", "tilde-file": b"-e\0@~$settings.yml"},
    "settings": {
        "lone-dash": b"wsl_rocm_packages:\n  - scipy\n  -\n",
        "empty-name": NEW_CARD % b"null",
        "number-as-name": NEW_CARD % b"9999",
    },
    "pyproject_merge": {
        "split-table": b"[tool.uv.sources]\n" + OURS + b'[project]\n[[tool.uv.index]]\nname = "b"\n',
        "no-final-newline": OURS + b'[[tool.uv.index]]\nname = "b"',
        "dotted-keys": b"tool.wsl-rocm = { format = 1 }\n\ntool.ruff.line-length = 99\n",
    },
    "state": {
        "backend": state_with(backend="WSL"),
        "bridge": state_with(bridge=None),
        "python": state_with({"python": "3"}),
        "version": state_with({"versions": {"torch": None}}),
        "size": state_with({"download_bytes": {}}),
    },
    "ledger": {"text-for-list": b'{"format": 1, "created": "/home"}', "nested": b'{"format": 1, "projects": [[]]}'},
    "index_page": {"bracket": f'href="//b.exampl]e/{WHEEL}"'.encode()},
    "manifest": {
        "empty-file": json.dumps(BUNDLE | {"files": [None]}).encode(),
        "no-gpus": json.dumps(BUNDLE | {"kinds": [BUNDLE["kinds"][0] | {"gpus": None}]}).encode(),
        "versions": json.dumps(BUNDLE | {"kinds": [KIND | {"versions": 1}]}).encode(),
    },
    "log_decoding": {"empty": b"", "one-short-line": "}İ".encode()},
    "proof_result": {"number": b"0\n"},
    "known_hosts": {"leading-nul": b"\0#\n"},
    "powershell_reply": {"cut": b"wsl-rocm-reply:eyJvdXRwdXQiOiBmJ1:", "empty": b"wsl-rocm-reply:e30=:"},
}
