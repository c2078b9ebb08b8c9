"""Every pattern of Golly's collection that has two states or a rule table, beside the best of bgolly's algorithms for it.

Usage: life_sweep.py [BUILD_FOLDER [GENERATIONS...]]. It takes about a quarter of an hour.

Each pattern runs for those lengths in turn, by default 2^8, 2^10, ... 2^22, until bgolly needs a tenth of a second.
Each of them is timed. Times are the process's CPU time, the best of three, or of nine for a run of a few milliseconds.
The two programs take turns, and each pair of runs shares a core, since one core can be slower than another for seconds
at a time.
"""
import json
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from statistics import geometric_mean

from life import MEBIBYTES, PATTERNS
from measure import cpu_seconds, programs

RULES = PATTERNS.parent / "Rules"
LENGTHS = [*map(int, sys.argv[2:])] or [2**exponent for exponent in range(8, 23, 2)]
LONG_ENOUGH = 0.1
PATIENCE = 20
CORES = sorted(os.sched_getaffinity(0))


@dataclass
class Timing:
    seconds: float
    generation: int
    population: int
    algorithm: str = "auto"


def timed(command, patience):
    """The CPU time and the output; no output if it fails or is too slow."""
    before = cpu_seconds()
    try:
        done = subprocess.run([*map(str, command)], stdin=subprocess.DEVNULL, capture_output=True, timeout=patience)
    except subprocess.TimeoutExpired:
        return patience, b""
    return cpu_seconds() - before, done.stdout if done.returncode == 0 else b""


def theirs(path, algorithm, start, generations, patience=PATIENCE):
    step = ["-i", generations] if generations else []
    seconds, output = timed(["bgolly", "-a", algorithm, "-s", f"{RULES}/", "-M", MEBIBYTES,
                             "-m", start + generations, *step, path], patience)
    counts = re.findall(rb"^([\d,]+): ([\d,]+)$", output, re.M)
    return Timing(seconds, *(int(number.replace(b",", b"")) for number in counts[-1]), algorithm) if counts else None


def life_run(path, generations, *more):
    seconds, output = timed([programs() / "gridplay-cli", "life", "run", path, "-g", generations, "--rules", RULES,
                             "--memory", MEBIBYTES, "--threads", 1, "--json", *more], PATIENCE)
    return seconds, json.loads(output) if output else None


def ours(path, generations):
    seconds, result = life_run(path, generations)
    return result and Timing(seconds, result["generation"], result["population"])


def fastest(timings):
    return min(filter(None, timings), key=lambda timing: timing.seconds, default=None)


def family_of(path):
    """Its name and bgolly's algorithms for it; None for the other families, and for what Gridplay refuses."""
    def opens(algorithm):
        return theirs(path, algorithm, 0, 0)

    opened = life_run(path, 1, "--history")[1]
    if not opened or re.search("History|Super", opened["rule"]):
        return None
    algorithms = [*filter(opens, ["HashLife", "QuickLife"])]  # only the first reads macrocell
    if algorithms:
        return "Two states", algorithms
    if opens("RuleLoader") and not opens("Generations") and not opens("Larger than Life"):
        return "Rule tables", ["RuleLoader"]
    return None


def their_best(path, algorithms, start, generations):
    """An algorithm is cut off once it is far behind. The winner moves to the front, for the next length."""
    best = None
    for algorithm in algorithms:
        patience = 3 * best.seconds + 0.05 if best else PATIENCE
        best = fastest([best, theirs(path, algorithm, start, generations, patience)])
    algorithms.sort(key=lambda algorithm: not best or algorithm != best.algorithm)
    return best


def race(path, start, golly):
    """How many times as fast as that run of bgolly's."""
    generations = golly.generation - start
    pairs = []
    for turn in range(9 if golly.seconds < LONG_ENOUGH / 3 else 3):
        os.sched_setaffinity(0, {CORES[turn % len(CORES)]})
        theirs(path, golly.algorithm, 0, 0)  # these two warm the core's caches
        ours(path, 0)
        pairs.append((theirs(path, golly.algorithm, start, generations), ours(path, generations)))
    golly, gridplay = map(fastest, zip(*pairs))
    if not gridplay or gridplay.population != golly.population:
        print(f"{path}: Gridplay gives {gridplay}, bgolly {golly}", file=sys.stderr)
        return None
    ratio = golly.seconds / gridplay.seconds
    print(f"{ratio:.2f}x", path.relative_to(PATTERNS), generations, golly.algorithm, f"{golly.seconds:.4f}", file=sys.stderr)
    return ratio, f"`{path.name}`, {generations:,} generations"


def race_every_length(path, algorithms):
    start = theirs(path, algorithms[0], 0, 0).generation
    runs = []
    for generations in LENGTHS:
        run = their_best(path, algorithms, start, generations)
        runs += [run] if run else []
        if not run or run.seconds >= LONG_ENOUGH:
            break
    results = [race(path, start, run) for run in runs]
    return [("short", results[0]), *(("middling", result) for result in results[1:-1]), ("long", results[-1])] if runs else []


def main():
    results = {}
    for path in sorted(PATTERNS.rglob("*")):
        family = path.is_file() and family_of(path)
        for length, result in race_every_length(path, family[1]) if family else []:
            results.setdefault(f"{family[0]}, {length}", []).append(result)
    print("| Work | Runs | Geometric mean | Slower than bgolly | Worst |\n|---|---:|---:|---:|---|")
    for name, found in sorted(results.items(), reverse=True):
        ratios = [result[0] for result in found if result]
        worst = min(filter(None, found))
        print(f"| {name} | {len(ratios)} | {geometric_mean(ratios):.1f}x | {sum(ratio < 1 for ratio in ratios)} |",
              f"{worst[0]:.2f}x: {worst[1]} |")
    if any(None in found for found in results.values()):
        sys.exit("some populations differ: see above")


if __name__ == "__main__":
    main()
