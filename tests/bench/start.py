#!/usr/bin/env python3
"""start.py [BUILD]: time from exec to the first frame on screen, and memory then, beside GNOME Mines.

Needs Debian's xvfb and gnome-mines. Xvfb keeps its screen in a file, which is watched until the window is drawn.
"""
import contextlib
import mmap
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from measure import programs

WIDTH, HEIGHT, ROUNDS = 1280, 800, 9


def is_drawn(screen):
    """The screen starts black, and a window that is merely mapped is of one colour."""
    start = len(screen) - 4 * WIDTH * HEIGHT
    rows = (screen[start + 4 * WIDTH * y:start + 4 * WIDTH * (y + 1)] for y in (100, 250, 400))
    return len({colour & 0xFFFFFF for row in rows for colour in memoryview(row).cast("I")[::4]}) > 3


def wait_until(condition):
    deadline = time.perf_counter() + 30
    while not condition():
        if time.perf_counter() > deadline:
            raise TimeoutError("the screen did not change")
        time.sleep(0.001)


def start_once(command, screen, environment):
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: is_drawn(screen))
            seconds = time.perf_counter() - began
            time.sleep(0.5)
            status = dict(line.split(":", 1) for line in Path(f"/proc/{process.pid}/status").read_text().splitlines())
        finally:
            process.kill()
    wait_until(lambda: not is_drawn(screen))
    return seconds * 1000, int(status["VmHWM"].split()[0]) / 1024


def store_documents(home):
    """Thirty tabs for each mode, from the samples of the stored formats."""
    corpus = Path(__file__).parent.parent / "fuzz/corpus"
    for mode, sample in {"mines": "stored-mines/game", "life": "stored-life/blinker", "rotate": "stored-figure/bitmap"}.items():
        tabs = Path(home, ".local/state/gridplay", mode, "tabs")
        tabs.mkdir(parents=True)
        for number in range(1, 31):
            header = f"gridplay document 1\ntab {number} {number} edited\ncontent\n"
            (tabs / f"{number}.txt").write_text(header + (corpus / sample).read_text())
    return home


@contextlib.contextmanager
def desktop():
    """A screen to watch, and the environment of a program on it, with an empty home."""
    with tempfile.TemporaryDirectory() as home, subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", home, "-noreset", "-nolisten", "tcp"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            environment = {"DISPLAY": ":" + server.stdout.readline().decode().strip(), "HOME": home, "LANG": "C.UTF-8",
                           "DBUS_SESSION_BUS_ADDRESS": "unix:path=/nonexistent", "NO_AT_BRIDGE": "1"}
            with open(f"{home}/Xvfb_screen0", "rb") as file:
                yield mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ), environment
        finally:
            server.terminate()


def start(command, screen, environment):
    """The median milliseconds and mebibytes."""
    return [statistics.median(values) for values in zip(*(start_once(command, screen, environment) for _ in range(ROUNDS)))]


def main():
    peer = shutil.which("gnome-mines", path=os.environ["PATH"] + ":/usr/games")
    with desktop() as (screen, environment):
        home = environment["HOME"]
        print("| Program | First frame | Peak memory |\n|---|---|---|")
        for name, program, own_home in [("Gridplay", programs() / "gridplay", home),
                                        ("Gridplay, with 30 tabs in each mode", programs() / "gridplay", store_documents(f"{home}/full")),
                                        ("GNOME Mines", peer, home)]:
            time_taken, size = start([program], screen, {**environment, "HOME": own_home})
            print(f"| {name} | {time_taken:.0f} ms | {size:.0f} MiB |")


if __name__ == "__main__":
    main()
