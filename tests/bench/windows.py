#!/usr/bin/env python3
"""windows.py [BUILD]: the Windows build, in BUILD-windows, under Wine beside the Linux build. Needs Debian's wine and xvfb.

Times are by the wall clock, since some of the work is done in Wine's server, which is running beforehand.
"""
import os
import subprocess
import time
from pathlib import Path

from life import write_soup
from measure import programs
from start import desktop, start

WINE = Path(__file__).resolve().parents[2] / "assets/windows/wine.sh"


def least_seconds(command, environment):
    def once():
        began = time.perf_counter()
        subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - began
    return min(once() for _ in range(5))


def row(name, window, terminal, screen, environment):
    soup = write_soup(Path(environment["HOME"], "soup.rle"), 2048, "B3/S23")
    life = least_seconds([*terminal, "life", "run", soup, "-g", "10000", "--threads", "1", "--json"], environment)
    idle = least_seconds([*terminal, "--version"], environment)
    print(f"| {name} | {start(window, screen, environment)[0]:.0f} ms | {life:.2f} s | {idle * 1000:.0f} ms |")


with desktop() as (screen, environment):
    environment.update(PATH=os.environ["PATH"], WINEPREFIX=environment["HOME"])
    windows = Path(f"{programs()}-windows")
    print("| Build | First frame | A 2048x2048 soup, 10,000 generations | `--version` |\n|---|---:|---:|---:|")
    row("Linux", [programs() / "gridplay"], [programs() / "gridplay-cli"], screen, environment)
    subprocess.run(["wineserver", "--persistent"], env=environment, check=True)
    try:
        subprocess.run([WINE, "wineboot", "--init"], env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        row("Windows, under Wine", [WINE, windows / "gridplay.exe"], [WINE, windows / "gridplay-cli.exe"], screen, environment)
    finally:
        subprocess.run(["wineserver", "--kill"], env=environment)
