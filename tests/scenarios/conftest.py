import os

import pytest
from lab import Lab, host


@pytest.fixture(scope="module")
def lab():
    """One lab for each test file. Its PCs are switched off and removed after the last test."""
    # As root, an obstacle means a broken CI machine, and Lab() raises.
    if os.geteuid():
        pytest.skip(host.obstacle())
    with Lab() as opened:
        yield opened


@pytest.fixture
def upstream(lab):
    """The lab's download server with an empty log. Its faults end with the test."""
    lab.upstream.requests.clear()
    yield lab.upstream
    lab.upstream.heal()
