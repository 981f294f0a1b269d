"""The launcher's decisions. Installing itself is what CI does on each run."""

import os
import sys

import pytest

import run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's system libraries")


@pytest.fixture
def bare_linux(monkeypatch, tmp_path):
    """One library missing, and an apt-get that only notes how it was called."""
    program = tmp_path / "apt-get"
    program.write_text(f'#!/bin/sh\necho "$@" >> {tmp_path}/calls\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(
        run, "LIBRARIES", {"libabsent.so.9": ("libabsent9", "", ""), "libc.so.6": ()}
    )
    return tmp_path / "calls"


def test_without_the_right_to_install_the_exact_command_is_printed(bare_linux, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(SystemExit, match=r"sudo apt-get install -y libabsent9$"):
        run.provide_libraries()
    assert not bare_linux.exists()


def test_root_installs_what_is_missing_and_checks_that_it_came(bare_linux, monkeypatch, capfd):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    with pytest.raises(SystemExit):
        run.provide_libraries()
    assert bare_linux.read_text().splitlines() == ["update", "install -y libabsent9"]


@pytest.mark.parametrize("pip_status", [0, 1])
def test_a_bundle_is_built_in_its_own_environment_once_that_is_installed(
    monkeypatch, tmp_path, pip_status
):
    python = tmp_path / "bin" / "python"
    python.parent.mkdir()
    python.write_text(
        f'#!/bin/sh\necho "$@" >> {tmp_path}/calls\n[ "$2" = pip ] && exit {pip_status}\nexit 7\n'
    )
    python.chmod(0o755)
    made = []
    monkeypatch.setattr(run, "BUNDLER", tmp_path)
    monkeypatch.setattr(run, "LIBRARIES", {})
    monkeypatch.setattr(run, "make_environment", made.append)
    with pytest.raises(SystemExit) as stop:
        sys.exit(run.main(["bundle"]))
    calls = ["-m pip install --quiet --editable .[bundle]", "-m tools.bundle"]
    assert made == [tmp_path]
    assert (stop.value.code, (tmp_path / "calls").read_text().splitlines()) == (
        (run.NOT_INSTALLED, calls[:1]) if pip_status else (7, calls)
    )
