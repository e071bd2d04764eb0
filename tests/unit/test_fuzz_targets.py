"""The targets of scripts/fuzz, without atheris: their seeds, seeded mutations of those, and past failures."""

import random
import signal

import pytest
from fuzz.mutations import mutated
from fuzz.regressions import REGRESSIONS
from fuzz.targets import TARGETS

MUTATIONS = 200
# Each test needs a small part of this. A parser that backtracks would need hours.
CPU_SECONDS = 20


@pytest.fixture(autouse=True)
def deadline():
    before = signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail(f"No end after {CPU_SECONDS} s of CPU."))
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
    yield
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    signal.signal(signal.SIGVTALRM, before)


@pytest.mark.parametrize("name", TARGETS)
def test_the_parser_finds_something_in_each_seed(name):
    assert TARGETS[name].seeds
    for seed in TARGETS[name].seeds:
        assert TARGETS[name].check(seed), seed


@pytest.mark.parametrize("name", TARGETS)
def test_mutated_seeds_are_read_rightly_or_refused(name):
    target, chance = TARGETS[name], random.Random(name)
    for _ in range(MUTATIONS):
        data = mutated(chance.choice(target.seeds), chance)
        try:
            target.survive(data)
        except Exception as error:
            error.add_note(f"The input: {data!r}")
            raise


@pytest.mark.parametrize(("name", "case"), [(name, case) for name, cases in REGRESSIONS.items() for case in cases])
def test_a_past_failure_is_read_rightly_or_refused(name, case):
    TARGETS[name].survive(REGRESSIONS[name][case])
