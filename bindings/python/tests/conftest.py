"""ERGOKU names the command, whose answers the package must give."""

import os
import subprocess

import pytest


@pytest.fixture(scope="session")
def command():
    def run(*args, puzzles=()):
        program = os.environ.get("ERGOKU", "ergoku")
        done = subprocess.run(
            [program, *args], input="\n".join(puzzles), check=False, capture_output=True, encoding="utf-8"
        )
        assert done.returncode in (0, 1), done.stderr
        return done.stdout.splitlines()

    return run


@pytest.fixture(scope="session")
def puzzle():
    return "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"


@pytest.fixture(scope="session")
def puzzles(command, puzzle):
    odd = ["44" + puzzle[2:], f"{puzzle} a label, ü", "." + puzzle[1:]]
    return odd + command("generate", "-n1000", "--seed=1")


@pytest.fixture(scope="session")
def variants(command):
    kinds = ["diagonal", "jigsaw", "windoku", "killer"]
    return [line for kind in kinds for line in command("generate", f"--variant={kind}", "-n5", "--seed=1")]
