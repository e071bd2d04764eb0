"""Starts one of tests/benchmarks."""

from __future__ import annotations

import ast
import runpy
import sys

from lab import LabError
from lab.cache import CHECKOUT


def main() -> int:
    benchmarks = {path.stem: path for path in sorted(CHECKOUT.glob("tests/benchmarks/*.py"))}
    name = sys.argv[1] if sys.argv[1:] else ""
    if name not in benchmarks:
        print("usage: scripts/benchmark NAME [ARG...]\n", file=sys.stderr)
        for known, path in benchmarks.items():
            summary = (ast.get_docstring(ast.parse(path.read_text())) or "").partition("\n")[0]
            print(f"  {known:12}{summary}", file=sys.stderr)
        return 0 if name in ("-h", "--help") else 2
    sys.argv = sys.argv[1:]
    try:
        runpy.run_path(str(benchmarks[name]), run_name="__main__")
    except LabError as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
