"""Runs one target under atheris: `NAME FAILURES CORPUS [libFuzzer's flags]`."""

import random
import sys
import traceback
from pathlib import Path

import atheris

from .mutations import mutated

with atheris.instrument_imports(include=["ansible_collections"]):
    from .targets import TARGETS

OUTSIDE_WORLD = ("socket.", "subprocess.", "os.system", "os.exec", "os.fork", "os.posix_spawn")


def forbid_outside_world(event, _):
    """No input may get a parser to use the network or to start a program."""
    if event.startswith(OUTSIDE_WORLD):
        raise AssertionError(f"A target attempted {event}.")


def mutate(data, longest, seed):
    chance = random.Random(seed)
    return mutated(data, chance)[:longest] if chance.random() < 0.5 else atheris.Mutate(data, longest)


def keep(failures, data, error):
    """The shortest input for each kind of error and line of ours, so that one run can show several defects."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = [frame for frame in frames if "/wslrocm/" in frame.filename] or frames
    path = failures / f"{type(error).__name__}-{Path(ours[-1].filename).stem}-{ours[-1].lineno}"
    if not path.exists():
        traceback.print_exception(error, limit=-6)
    if not path.exists() or len(data) < path.stat().st_size:
        path.write_bytes(data)


def main(name, failures, *flags):
    def run(data):
        try:
            TARGETS[name].survive(data)
        except Exception as error:
            keep(Path(failures), data, error)

    atheris.Setup([sys.argv[0], *flags], run, custom_mutator=mutate)
    sys.addaudithook(forbid_outside_world)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
