"""The Life engines beside bgolly (Debian's golly): whole-process CPU time and peak memory, on one thread;
and wall-clock time on every core.

Usage: life.py [BUILD_FOLDER]. GOLLY_PATTERNS names Golly's Patterns folder if it is not in the usual place.
"""
import json
import os
import random
import re
import sys
import tempfile
import time
from pathlib import Path

from measure import programs, run

MEBIBYTES = 2000
PATTERNS = Path(os.environ.get("GOLLY_PATTERNS", "/usr/share/golly/Patterns"))

# What, where from (a soup's side and rule, or one of Golly's patterns), generations, and the engine it suits.
WORK = [
    ("Torus, 2048x2048", (2048, "B3/S23:T2048,2048"), 1000, "bounded"),
    ("Soup, 2048x2048", (2048, "B3/S23"), 10_000, "tiles"),
    ("Breeder", "Life/Breeders/breeder.lif", 10_000, "tiles"),
    ("Turing machine", "Life/Signal-Circuitry/Turing-Machine-3-state.rle", 30_000, "tiles"),
    ("Day & Night soup, 1024x1024", (1024, "B3678/S34678"), 20_000, "tiles"),
    ("Just Friends (B2-a/S12) soup, 2048x2048", (2048, "B2-a/S12"), 10_000, "tiles"),
    ("Soup, 1024x1024", (1024, "B3/S23"), 2**14, "hash"),
    ("Unlimited novelty", "HashLife/unlimited-novelty.mc", 2**19, "hash"),
    ("Twin primes", "Life/Miscellaneous/twinprimes.rle", 2**20, "hash"),
    ("Demonoid", "HashLife/demonoid-c512-hashlife-friendly.mc.gz", 2**21, "hash"),
]


# The other families: what, where from, generations, and bgolly's algorithm.
STATE_WORK = [
    ("Brian's Brain soup, 256x256", (256, "/2/3"), 600, "Generations"),
    ("Star Wars torus, 512x512", (512, "345/2/4:T512,512"), 200, "Generations"),
    ("Bosco's Rule torus, 512x512", (512, "R5,C0,M1,S34..58,B34..45,NM:T512,512"), 2000, "Larger than Life"),
    ("Majority torus, 1024x1024", (1024, "R4,C0,M1,S41..81,B41..81,NM:T1024,1024"), 300, "Larger than Life"),
    ("One bug of range 100", "Larger-than-Life/R100-alien-bug.rle", 256, "Larger than Life"),
    ("WireWorld computer", "WireWorld/primes.mc", 2**22, "RuleLoader"),
    ("Langton's loops", "Loops/Langtons-Loops.rle", 2**15, "RuleLoader"),
    ("HPP gas", "Margolus/HPP_large.rle", 200, "RuleLoader"),
    ("Fibonacci spiral turmite", "Turmites/FibonacciSpiral.rle", 2**20, "RuleLoader"),
]

# A few cells on a large bounded grid, beside bgolly's HashLife.
GLIDER = "x = 3, y = 3, rule = B3/S23:{}\nbo$2bo$3o!\n"
SPARSE_WORK = [
    ("A glider on a plane, 32000x32000", GLIDER.format("P32000,32000"), 66_000, "HashLife"),
    ("A glider on a torus, 6400x6400", GLIDER.format("T6400,6400"), 26_000, "HashLife"),
    ("A glider on a Klein bottle, 32000x32000", GLIDER.format("K32000*,32000"), 66_000, "HashLife"),
    ("An acorn on a sphere, 6400x6400", "x = 7, y = 3, rule = B3/S23:S6400\nbo$3bo$2o2b3o!\n", 66_000, "HashLife"),
    ("Two ships of Brian's Brain on a torus, 32000x32000",
     "x = 3, y = 3, rule = /2/3:T32000,32000\nAB$AB998$700.2A$700.2B!\n", 26_000, "Generations"),
]

# What is also run on every core.
THREAD_WORK = [
    ("Soup, 4096x4096", (4096, "B3/S23"), 10_000),
    ("Soup, 512x512", (512, "B3/S23"), 10_000),
    ("Torus, 4096x4096", (4096, "B3/S23:T4096,4096"), 12_000),
    ("Torus, 512x512", (512, "B3/S23:T512,512"), 30_000),
    ("Brian's Brain soup, 1024x1024", (1024, "/2/3"), 1000),
    ("Star Wars torus, 2048x2048", (2048, "345/2/4:T2048,2048"), 1000),
    ("Bosco's Rule torus, 2048x2048", (2048, "R5,C0,M1,S34..58,B34..45,NM:T2048,2048"), 1000),
    ("HPP gas torus, 200x200", "Margolus/HPP_large.rle", 2000),
    ("Diffusion-limited aggregation", "Margolus/DLA.rle", 2000),
]

# Patterns of Life that are also run as LifeHistory.
HISTORY_WORK = [
    ("Soup, 1024x1024", (1024, "B3/S23"), 10_000),
    ("Torus, 2048x2048", (2048, "B3/S23:T2048,2048"), 1000),
    ("Turing machine", "Life/Signal-Circuitry/Turing-Machine-3-state.rle", 30_000),
    ("Unlimited novelty", "HashLife/unlimited-novelty.mc", 2**16),
    ("Breeder", "Life/Breeders/breeder.lif", 100_000),
]


def write_soup(path, side, rule):
    bits = random.Random(side)
    rows = (format(bits.getrandbits(side), f"0{side}b").replace("0", "b").replace("1", "o") for _ in range(side))
    body = re.sub(r"b{2,}|o{2,}", lambda same: f"{len(same[0])}{same[0][0]}", "$\n".join(rows))
    path.write_text(f"x = {side}, y = {side}, rule = {rule}\n{body}!\n")
    return path


def find(source, scratch):
    """A soup's side and rule, the text of an RLE file, or one of Golly's patterns."""
    if not isinstance(source, str):
        return write_soup(scratch, *source)
    if source.startswith("x ="):
        scratch.write_text(source)
        return scratch
    return PATTERNS / source


def ours(path, generations, engine, repeats, *more):
    result = run(programs() / "gridplay-cli", "life", "run", path, "-g", generations, "--engine", engine,
                 "--memory", MEBIBYTES, "--threads", 1, "--json", *more, repeats=repeats)
    return result, json.loads(result.output)["population"]


def theirs(path, generations, algorithm):
    result = run("bgolly", "-a", algorithm, "-s", f"{PATTERNS.parent}/Rules/",
                 "-M", MEBIBYTES, "-m", generations, "-i", generations, path)
    last = re.findall(rb"^[\d,]+: ([\d,]+)$", result.output, re.M)[-1]
    return result, int(last.replace(b",", b""))


def row(name, path, generations, engine):
    algorithm = "HashLife" if engine == "hash" else "QuickLife"
    golly, expected = theirs(path, generations, algorithm)
    repeats = 1 if engine == "hash" else 3
    auto, population = ours(path, generations, "auto", repeats)
    chosen, same = (auto, population) if engine == "bounded" else ours(path, generations, engine, repeats)
    if not population == same == expected:
        sys.exit(f"{name}: populations differ: auto {population}, {engine} {same}, bgolly {expected}")
    return [name, f"{generations:,}", engine, f"{chosen.seconds:.3f} s, {chosen.mebibytes:.0f} MiB",
            f"{algorithm}: {golly.seconds:.2f} s, {golly.mebibytes:.0f} MiB",
            f"{golly.seconds / chosen.seconds:.1f}x", f"{auto.seconds:.3f} s"]


def state_row(name, path, generations, algorithm):
    golly, expected = theirs(path, generations, algorithm)
    auto, population = ours(path, generations, "auto", 3)
    if population != expected:
        sys.exit(f"{name}: populations differ: {population}, bgolly {expected}")
    return [name, f"{generations:,}", f"{auto.seconds:.3f} s, {auto.mebibytes:.0f} MiB",
            f"{golly.seconds:.2f} s, {golly.mebibytes:.0f} MiB", f"{golly.seconds / auto.seconds:.1f}x"]


def history_row(name, path, generations):
    plain, expected = ours(path, generations, "auto", 3)
    rule = json.loads(plain.output)["rule"].replace("B3/S23", "LifeHistory")
    marked, population = ours(path, generations, "auto", 3, "--history", "--rule", rule)
    if population != expected:
        sys.exit(f"{name}: populations differ: {population} with marks, {expected} without")
    return [name, f"{generations:,}", f"{plain.seconds:.3f} s", f"{marked.seconds:.3f} s",
            f"{marked.seconds / plain.seconds:.1f}x"]


def thread_row(name, path, generations):
    def timed(*threads):
        start = time.monotonic()
        result = run(programs() / "gridplay-cli", "life", "run", path, "-g", generations, "--json", *threads)
        return time.monotonic() - start, result.output

    (one, expected), (every, output) = (min(timed(*threads) for _ in range(5)) for threads in (["--threads", 1], []))
    if output != expected:
        sys.exit(f"{name}: results differ: {output} on every core, {expected} on one")
    return [name, f"{generations:,}", f"{one:.3f} s", f"{every:.3f} s", f"{one / every:.2f}x"]


def print_table(headings, work, make_row):
    print("| Work |", " | ".join(headings), "|")
    print("|---|" + "---:|" * len(headings))
    with tempfile.TemporaryDirectory() as folder:
        for name, source, *rest in work:
            path = find(source, Path(folder, "pattern.rle"))
            print("|", " | ".join(make_row(name, path, *rest)), "|", flush=True)
    print()


def main():
    print_table(["Generations", "One thread", "Every core", "Faster by"], THREAD_WORK, thread_row)
    print_table(["Generations", "Gridplay", "bgolly", "Faster by"], STATE_WORK, state_row)
    print_table(["Generations", "Gridplay", "bgolly", "Faster by"], SPARSE_WORK, state_row)
    print_table(["Generations", "Life", "LifeHistory", "Slower by"], HISTORY_WORK, history_row)
    print_table(["Generations", "Engine", "Gridplay", "bgolly", "Faster by", "With `auto`"], WORK, row)


if __name__ == "__main__":
    main()
