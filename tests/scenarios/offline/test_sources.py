"""Installs while sources are blocked, cut, corrupt, gone or changed. The tests of one PC build on each other."""

import json
import shutil
import subprocess
from dataclasses import replace

import pytest
from lab import DESKTOP, LAPTOP, SHARED, Windows, changes
from runs import NO_BENCHMARK, NO_GPU_CHECKS, SDK_LICENCE, run, working_rocm

TORCH = "torch-2.14.0*.whl"


@pytest.fixture(scope="module")
def pc(lab):
    return lab.pc(replace(DESKTOP, packages=True))


def into(folder):
    return "-e", f"wsl_rocm_project_dir=~/{folder}"


def first_finding(report):
    return report["hosts"][0]["findings"][0]


def files_sent(upstream):
    return [request.path for request in upstream.requests if request.size > 1 and not request.path.endswith("/")]


def test_rdna2_with_only_github_blocked(lab, upstream):
    laptop = lab.pc(replace(LAPTOP, windows=Windows(reaches_github=False), packages=True))
    upstream.block("github")
    before = laptop.listing()

    refused = run(laptop, *NO_BENCHMARK, *SDK_LICENCE, status="refused")

    assert not changes(before, laptop.listing(), ignore=("/home/*/.cache*", "/home/*/.local*"))
    pins = upstream.settings()["wsl_rocm_catalog"]["downloads"]
    needed = [pin.get("sha256") or pin["commit"] for id, pin in pins.items() if id.startswith(("librocdxg", "sdk-"))]
    assert len(needed) == 10
    assert all(pin in first_finding(refused)["fix"] for pin in needed)

    folder = shutil.copytree(upstream.built.sdk_headers, lab.shared / "from a friend")
    shutil.copy(upstream.built.deb(), folder)
    subprocess.run(
        ["git", "-C", upstream.built.fork, "bundle", "create", "-q", folder / "librocdxg-rdna2.bundle", "--all"],
        check=True,
    )
    settings = upstream.settings()
    settings["wsl_rocm_mirrors"]["github"] = f"{SHARED}/{folder.name}"
    laptop.configure(settings)
    upstream.requests.clear()

    proof = run(laptop, *NO_BENCHMARK, *SDK_LICENCE)["hosts"][0]["proof"]

    assert proof["status"].startswith("installed")
    assert proof["bridge"]["kind"] == "fork"
    assert "github" not in {request.source for request in upstream.requests}


def test_one_proxy_setting_serves_apt_git_pip_and_uv(lab, upstream, dead_port):
    """The mirrors are dead, and the lab's server answers for them when asked as a proxy."""
    laptop = lab.pc(replace(LAPTOP, packages=True))
    laptop.run("dpkg --purge cmake", user="root")
    settings = json.loads(json.dumps(upstream.settings()).replace(upstream.url, f"http://127.0.0.1:{dead_port}"))
    laptop.configure(settings | {"wsl_rocm_proxy": upstream.url})

    run(laptop, *NO_GPU_CHECKS)

    assert any("/apt/pool/cmake_" in request.path for request in upstream.requests)
    assert "gfx1030" in laptop.run("rocm-torch/.venv/bin/rocminfo").stdout


def test_a_download_that_stays_corrupt_is_named_and_not_installed(pc, upstream):
    upstream.corrupt("rocm_sdk_core-*.whl")
    finding = first_finding(run(pc, *NO_GPU_CHECKS, status="failed"))
    assert finding["id"] == "download-corrupt"
    assert "rocm_sdk_core-10.1.0" in finding["evidence"]
    assert not pc.exists("rocm-torch/.venv/bin/rocminfo")


def test_the_next_run_finishes_through_a_cut_and_a_corrupt_download(pc, upstream):
    upstream.cut("rocm_sdk_core-*.whl")
    upstream.corrupt("rocm_sdk_core-*.whl", times=1)
    run(pc, *NO_GPU_CHECKS)
    assert working_rocm(pc) == "10.1.0"
    assert [request.status for request in upstream.requests if "rocm_sdk_core-" in request.path] == [200, 206, 200]


def test_the_users_own_uv_finds_nothing_to_redo(pc, upstream):
    assert pc.run("~/.local/bin/uv sync --check", cwd="/home/student/rocm-torch", python=None, check=False).code == 0
    assert upstream.requests == []


def test_a_second_project_downloads_no_file_and_leaves_the_first_working(pc, upstream):
    run(pc, *NO_GPU_CHECKS, *into("second"))
    assert files_sent(upstream) == []
    assert pc.read("second/uv.lock") == pc.read("rocm-torch/uv.lock")
    pc.run("for project in rocm-torch second; do $project/.venv/bin/rocminfo | grep -q gfx1100 || exit 1; done")


def test_a_killed_install_is_finished_and_a_package_added_by_hand_stays(pc):
    packages = "second/.venv/lib/python3.12/site-packages"
    pc.run("~/.local/bin/uv pip install six", cwd="/home/student/second", python=None)
    pc.run(f"rm -r {packages}/sympy && echo '[\"sympy\"]' > second/.venv/.wsl-rocm-unfinished")
    run(pc, *NO_GPU_CHECKS, *into("second"))
    assert pc.exists(f"{packages}/sympy/__init__.py")
    assert pc.exists(f"{packages}/six.py")
    assert not pc.exists("second/.venv/.wsl-rocm-unfinished")


def test_a_vanished_pin_is_said_and_comes_from_the_cache(pc, upstream):
    upstream.vanish(TORCH)
    result = pc.wsl_rocm(*NO_GPU_CHECKS, *into("third"))
    assert "no longer offers torch 2.14.0+rocm10.1.0" in result.output
    assert pc.exists("third/.venv/lib/python3.12/site-packages/torch/__init__.py")


def test_a_vanished_pin_that_nothing_holds_is_refused_with_the_ways_forward(pc, upstream):
    upstream.vanish(TORCH)
    finding = first_finding(
        run(pc, *NO_GPU_CHECKS, *into("fourth"), "-e", "wsl_rocm_cache_dir=~/empty", status="refused")
    )
    assert finding["id"] == "pin-vanished"
    assert "wsl_rocm_bundle" in finding["fix"]
    assert not pc.exists("fourth")


def test_a_wheel_that_changed_since_it_was_first_seen_stops_the_run(pc, upstream):
    upstream.republish(TORCH)
    pc.run(f"rm ~/.cache/wsl-rocm/files/*/{TORCH}")
    finding = first_finding(run(pc, *NO_GPU_CHECKS, *into("fifth"), status="failed"))
    assert finding["id"] == "wheel-changed"
    assert not pc.exists("fifth/.venv/lib/python3.12/site-packages/torch")
