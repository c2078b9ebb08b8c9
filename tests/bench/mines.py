#!/usr/bin/env python3
"""The Minesweeper player, generator and analysis on one thread, with sgt-mines as the generator's peer."""
import argparse
import json
import math
import os
import random
import shutil
import tempfile
from pathlib import Path

from measure import run

NO_GUESS_BOARDS = [(30, 16, 99, 1000), (30, 16, 170, 100), (100, 100, 2000, 30)]
FRESH_SEEDS = (20261231, 20270101)  # the solver was not tuned on their boards
OUR_EXTRA_BOARDS = 10  # times as many, so that starting the process does not count


def play(cli, games):
    results = [run(cli, "mines", "autoplay", "--board", "expert", "--first-click", "safe", "--games",
                   games // len(FRESH_SEEDS), "--seed", seed, "--json", "--threads", 1) for seed in FRESH_SEEDS]
    rate = sum(json.loads(line)["won"] for result in results for line in result.output.splitlines()) / games
    margin = 1.96 * math.sqrt(rate * (1 - rate) / games)
    print(f"| Expert wins from a safe corner, {games:,} games | {rate:.2%} ± {margin:.2%} | | |")
    print(f"| Expert games a CPU second | {games / sum(result.seconds for result in results):,.0f} | | |")


def generate(cli, peer, width, height, mines, count):
    board, our_count = f"{width}x{height}x{mines}", count * OUR_EXTRA_BOARDS
    ours = run(cli, "mines", "generate", "--board", board, "--no-guess", "--count", our_count, "--seed", 1,
               "--threads", 1).seconds / our_count
    beside = "not installed | "
    if peer:
        theirs = run(peer, "--generate", count, f"{width}x{height}n{mines}#1").seconds / count
        beside = f"{theirs * 1000:.1f} ms | {theirs / ours:.0f}x"
    print(f"| A no-guess board, {board} | {ours * 1000:.2f} ms | {beside} |")


def generate_graded(cli, grade, count=100):
    result = run(cli, "mines", "generate", "--board", "expert", "--logic", grade, "--count", count, "--seed", 1,
                 "--threads", 1)
    print(f"| A 30x16x99 board of the grade `{grade}` | {result.seconds / count * 1000:.1f} ms | | |")


def review(cli, side):
    """The worst case: a game that opens a quarter of the board by guesses, in no order."""
    chance = random.Random(1)
    cells = [(y, x) for y in range(side) for x in range(side)]
    mines = set(chance.sample(cells, len(cells) // 4))
    beside_mine = [(y, x) for y, x in cells if (y, x) not in mines
                   and any((y + dy, x + dx) in mines for dy in (-1, 0, 1) for dx in (-1, 0, 1))]
    moves = chance.sample(beside_mine, len(cells) // 4) + [min(mines)]
    rows = ("".join("0*"[(y, x) in mines] for x in range(side)) + "\n" for y in range(side))
    events = (f"{i / 100} lr {x + 1} {y + 1}\n" for i, (y, x) in enumerate(moves))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.rawvf")
        path.write_text(f"Width: {side}\nHeight: {side}\nMines: {len(mines)}\nBoard:\n" + "".join([*rows, *events]))
        result = run(cli, "mines", "review", path, "--json", "--threads", 1)
    print(f"| A review of {len(moves):,} scattered moves, {side}x{side} | {result.seconds:.2f} s | | |")


def half_played(side, mines, clicks):
    """A position after lucky clicks all over the board, which leaves a long and ragged frontier."""
    chance = random.Random(1)
    cells = [(x, y) for y in range(side) for x in range(side)]
    layout, shown = set(chance.sample(cells, mines)), {}
    waiting = chance.sample([cell for cell in cells if cell not in layout], clicks)
    while waiting:
        x, y = waiting.pop()
        if (x, y) not in shown and 0 <= x < side and 0 <= y < side:
            around = [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
            shown[x, y] = sum(cell in layout for cell in around)
            waiting += around if shown[x, y] == 0 else []
    rows = ("".join(str(shown.get((x, y), "H")) for x in range(side)) for y in range(side))
    return f"{side}x{side}x{mines}\n" + "\n".join(rows) + "\n"


def analyze(cli, side, mines, clicks):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "position.mine")
        path.write_text(half_played(side, mines, clicks))
        result = run(cli, "mines", "analyze", path, "--json", "--threads", 1, repeats=5)
    kind = "Exact" if json.loads(result.output)["exact"] else "Estimated"
    print(f"| {kind} odds and a hint, {side}x{side}x{mines} after {clicks:,} scattered clicks "
          f"| {result.seconds * 1000:.0f} ms, {result.mebibytes:.0f} MiB | | |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", nargs="?", default="build", type=Path, help="the release build's folder")
    parser.add_argument("--games", default=20_000, type=int, help="how many Expert games to play")
    options = parser.parse_args()
    cli = options.build.resolve() / "gridplay-cli"
    peer = shutil.which("sgt-mines", path=os.environ["PATH"] + os.pathsep + "/usr/games")

    print("| What | Gridplay | sgt-mines | Speed-up |\n|---|---|---|---|")
    play(cli, options.games)
    for board in NO_GUESS_BOARDS:
        generate(cli, peer, *board)
    for grade in ("easy", "medium", "hard", "expert"):
        generate_graded(cli, grade)
    for side in (80, 253):
        review(cli, side)
    analyze(cli, 100, 2000, 600)
    analyze(cli, 255, 13000, 3900)


if __name__ == "__main__":
    main()
