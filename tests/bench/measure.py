"""What the benchmarks share: running a whole process, and reading its CPU time and peak memory."""
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage


@dataclass
class Run:
    seconds: float
    mebibytes: float
    output: bytes


def cpu_seconds():
    usage = getrusage(RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_once(command):
    # GNU time reports the peak, since a child of this process would start from Python's own.
    with tempfile.NamedTemporaryFile("r") as peak:
        before = cpu_seconds()
        done = subprocess.run(["time", "-f", "%M", "-o", peak.name, *map(str, command)],
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, check=True)
        return Run(cpu_seconds() - before, int(peak.read()) / 1024, done.stdout)


def run(*command, repeats=1):
    """The fastest of `repeats` runs."""
    return min((run_once(command) for _ in range(repeats)), key=lambda result: result.seconds)


def programs():
    """The folder of the release build: the first argument, or `build`."""
    return Path(sys.argv[1] if len(sys.argv) > 1 else "build").resolve()
