"""--ask-pass through the launcher, from a controller that has no key."""

import pytest
from lab import CHECKOUT, PASSWORD, TEAM_FILE, Spec, Windows
from runs import NO_GPU_CHECKS, converse, working_rocm

INSTALL = [f"{CHECKOUT}/scripts/wsl-rocm", "-i", TEAM_FILE, "--ask-pass", *NO_GPU_CHECKS]
PROMPT = "SSH password:"


@pytest.fixture(scope="module")
def pc(lab):
    return lab.pc(Spec(windows=Windows(ssh="cmd"), packages=True))


@pytest.fixture(scope="module")
def controller(lab, pc):
    controller = lab.controller(pc)
    controller.run("rm .ssh/id_ed25519")
    return controller


def test_a_wrong_password_is_tried_once_and_named(controller, pc):
    done = converse(controller, INSTALL, PROMPT, ["a wrong guess"], python=None)
    assert (done.code, "login-refused" in done.output) == (1, True), done
    assert (pc.folder / "sshd.log").read_text().count("Failed password") == 1
    assert "a wrong guess" not in done.output


def test_one_answer_serves_the_whole_install_and_is_kept_nowhere(controller, pc):
    done = converse(controller, INSTALL, PROMPT, [PASSWORD], python=None)
    assert done.code == 0, done
    assert working_rocm(pc) == "10.1.0"
    assert pc.logins() == 1
    assert PASSWORD not in done.output
    search = ["grep", "-rlF", PASSWORD, "/home", "/tmp", "/dev/shm"]
    assert [machine.run(search, user="root", check=False).code for machine in (controller, pc)] == [1, 1]
