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
