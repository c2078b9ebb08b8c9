"""The census and the soup search: whole-process CPU time on one thread.

Usage: census.py [BUILD_FOLDER]
"""
from pathlib import Path

from measure import programs, run

PATTERNS = Path(__file__).resolve().parents[2] / "assets" / "patterns"
SEARCHES = [("B3/S23", "C1", 20_000), ("B3/S23", "D8", 5000), ("B36/S23", "C1", 5000), ("B2/S", "C1", 200)]


def life(*words):
    return run(programs() / "gridplay-cli", "life", *words, "--threads", 1, repeats=3)


def main():
    print("| Work | Gridplay |\n|---|---:|")
    for rule, symmetry, soups in SEARCHES:
        result = life("search", "--rule", rule, "--symmetry", symmetry, "--soups", soups, "--seed", 1)
        print(f"| Search, {rule}, {symmetry} | {soups / result.seconds:,.0f} soups a second |", flush=True)
    for name in "r-pentomino", "acorn", "gosper-glider-gun", "puffer-train":
        print(f"| Census of `{name}` | {life('census', PATTERNS / f'{name}.rle').seconds * 1000:,.0f} ms |", flush=True)


if __name__ == "__main__":
    main()
