import pytest
from lab import Lab, host


@pytest.fixture(scope="module")
def lab():
    """One lab for each test file. Its PCs are switched off and removed after the last test."""
    if reason := host.obstacle():
        pytest.skip(reason)
    with Lab() as opened:
        yield opened


@pytest.fixture
def upstream(lab):
    """The lab's download server with an empty log. Its faults end with the test."""
    lab.upstream.requests.clear()
    yield lab.upstream
    lab.upstream.heal()
