#!/usr/bin/env python3
"""Turns a 16384x16384 PBM with gridplay-cli and with netpbm's pamflip, and compares time, memory and bytes."""
import random
import sys
import tempfile

from measure import programs, run

SIDE = 16384
OPERATIONS = {"cw": "-cw", "ccw": "-ccw", "half": "-r180", "flip-lr": "-lr", "transpose": "-xy"}


def main():
    size = SIDE * SIDE // 8
    print(f"A random {SIDE}x{SIDE} PBM of {size >> 20} MiB; CPU time and peak memory, best of five.\n")
    print("| Operation | Gridplay | pamflip | Gridplay memory | pamflip memory |")
    print("|---|---:|---:|---:|---:|")
    with tempfile.NamedTemporaryFile(suffix=".pbm") as source:
        source.write(f"P4\n{SIDE} {SIDE}\n".encode() + random.Random(1).randbytes(size))
        source.flush()
        for operation, flag in OPERATIONS.items():
            ours = run(programs() / "gridplay-cli", "rotate", "apply", operation, source.name, repeats=5)
            theirs = run("pamflip", flag, source.name, repeats=5)
            if ours.output != theirs.output:
                sys.exit(f"{operation}: the two programs disagree")
            print(f"| `{operation}` | {ours.seconds:.3f} s | {theirs.seconds:.3f} s "
                  f"| {ours.mebibytes:.0f} MiB | {theirs.mebibytes:.0f} MiB |", flush=True)


if __name__ == "__main__":
    main()
