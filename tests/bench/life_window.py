#!/usr/bin/env python3
"""life_window.py [BUILD]: what a frame of Life costs at 1280x800, and how soon a key shows while it runs flat out.

Needs Debian's xvfb and golly. A frame's cost is the CPU time of both threads plus a plain upload of a whole frame
in the same run; a key's delay is wall-clock time.
"""
import random
import subprocess
import tempfile
from pathlib import Path

from measure import programs

GALAXY = Path("/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz")


def write_soup(path, side):
    bits = random.Random(1)
    rows = (format(bits.getrandbits(side), f"0{side}b").translate({48: ".", 49: "O"}) for _ in range(side))
    path.write_text("\n".join(rows))
    return path


def measure(name, pattern, display):
    with tempfile.TemporaryDirectory() as home:
        settings = Path(home, ".config/gridplay/settings.txt")
        settings.parent.mkdir(parents=True)
        settings.write_text("gridplay settings 1\nwindow.width 1280\nwindow.height 800\n")
        environment = {"DISPLAY": display, "HOME": home, "DBUS_SESSION_BUS_ADDRESS": "unix:path=/nonexistent"}
        subprocess.run([programs() / "tests/life-window-bench", name, pattern], env=environment, check=True)


def main():
    with tempfile.TemporaryDirectory() as scratch, subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset", "-nolisten", "tcp"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            display = ":" + server.stdout.readline().decode().strip()
            print("| Pattern | What | 95th percentile | Beside it |\n|---|---|---|---|", flush=True)
            measure("4096x4096 soup", write_soup(Path(scratch, "soup.cells"), 4096), display)
            measure("metapixel-galaxy", GALAXY, display)
        finally:
            server.terminate()


main()
