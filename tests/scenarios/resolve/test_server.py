"""Other scenarios trust the server's faults and its byte count, so each is shown to be real."""

import http.client
import io
import subprocess
import urllib.error
import urllib.request
import zipfile

import pytest

DEB = "/github/ROCm/librocdxg/releases/download/v1.2.2/rocdxg-roct_1.2.2_amd64.deb"
TORCH_PAGE = "/amd-nightly/v2-staging/gfx103X-all/torch/"
TORCH_LINK = "../torch-2.12.0%2Brocm7.14.0a20260612-cp312-cp312-linux_x86_64.whl"
TORCH = TORCH_PAGE.removesuffix("torch/") + TORCH_LINK.removeprefix("../")


def get(server, path, **headers):
    opener = urllib.request.build_opener()
    with opener.open(urllib.request.Request(server.url + path, headers=headers), timeout=60) as response:
        return response.read()


@pytest.mark.parametrize(
    ("asked", "part"), [("10-19", slice(10, 20)), ("100-", slice(100, None)), ("-7", slice(-7, None))]
)
def test_a_range_is_served_and_counted(server, asked, part):
    expected = server.built.deb().read_bytes()[part]
    assert get(server, DEB, Range=f"bytes={asked}") == expected
    assert (server.bytes_sent("github"), server.bytes_sent("pypi")) == (len(expected), 0)


def test_a_cut_strikes_once_and_the_rest_can_be_fetched(server):
    server.cut("*.deb")
    with pytest.raises(http.client.IncompleteRead) as cut:
        get(server, DEB)
    start = cut.value.partial
    assert start + get(server, DEB, Range=f"bytes={len(start)}-") == server.built.deb().read_bytes()


def test_a_corrupt_file_keeps_its_size(server):
    server.corrupt("*.deb", times=1)
    wrong, right = get(server, DEB), get(server, DEB)
    assert wrong != right == server.built.deb().read_bytes()
    assert len(wrong) == len(right)


def test_blocking_one_source_leaves_the_others(server):
    server.block("github")
    with pytest.raises(ConnectionError):
        get(server, DEB)
    assert get(server, TORCH)


def test_a_vanished_file_leaves_its_page_too(server):
    assert f'href="{TORCH_LINK}"'.encode() in get(server, TORCH_PAGE)
    server.vanish("torch-*20260612*")
    assert b"20260612" not in get(server, TORCH_PAGE)
    with pytest.raises(urllib.error.HTTPError, match="403"):
        get(server, TORCH)


def test_padded_and_republished_wheels_differ_and_stay_valid(server):
    plain = get(server, TORCH)
    server.republish("torch-*")
    republished = get(server, TORCH)
    server.pad(4_000_000)
    padded = get(server, TORCH)
    assert republished != plain
    assert len(padded) - len(plain) == pytest.approx(1_000_000, abs=1000)
    assert [zipfile.ZipFile(io.BytesIO(wheel)).testzip() for wheel in (republished, padded)] == [None, None]


def test_the_fork_builds_only_at_its_pin_and_with_the_sdk(server, tmp_path):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)

    compiler = ["g++", "-fsyntax-only", "-DFORK", "-DAPI=121", "src/rocdxg.cpp"]
    assert run("git", "clone", f"{server.url}/github/the-zucc/librocdxg-rdna2.git", ".").returncode == 0
    assert "not the pinned commit" in run(*compiler, f"-I{server.built.sdk_headers}").stderr
    assert run("git", "checkout", server.built.fork_commit).returncode == 0
    assert "ntstatus.h" in run(*compiler).stderr
    assert run(*compiler, f"-I{server.built.sdk_headers}").returncode == 0
