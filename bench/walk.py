"""Compare the walk's solver and simulator with SymPy, SciPy, NumPy and a plain loop.

Usage: /usr/bin/python3 bench/walk.py build/bench/bench_walk
"""
import math
import resource
import subprocess
import sys
import time
from typing import Callable, NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve
from sympy import QQ
from sympy.polys.matrices import DomainMatrix


class Timing(NamedTuple):
    seconds: float
    answer: float

    @property
    def rate(self) -> float:
        return self.answer / self.seconds


def timed(work: Callable[[], float]) -> Timing:
    start = time.process_time()
    answer = work()
    return Timing(time.process_time() - start, answer)


def sympy_mean_digits(length: int) -> float:
    """Solve (I - Q) t = 1 in sparse fractions. Return the length of the mean as text."""
    size = length - 1
    rows = {}
    for cell in range(1, length):
        entries = {cell - 1: QQ(1), size: QQ(1)}
        for roll in range(1, 7):
            end = length - abs(length - cell - roll)
            if end < length:
                entries[end - 1] = entries.get(end - 1, QQ(0)) - QQ(1, 6)
        rows[cell - 1] = entries
    reduced, _ = DomainMatrix(rows, (size, size + 1), QQ).rref()
    return len(str(reduced.rep[0][size]))


def jumps_by_turns() -> dict[int, int]:
    starts = range(40_000, 40_000 + 9_001 * 100, 9_001)
    return {start: start + (-30_000 if jump % 2 else 25_000) for jump, start in enumerate(starts)}


def scattered_jumps() -> dict[int, int]:
    return {jump ** 2 * 7_919 % 999_983: jump ** 3 * 104_729 % 999_983 for jump in range(1, 101)}


def scipy_mean(jumps: dict[int, int], length: int = 1_000_000) -> float:
    """Solve one of the boards of walk.cpp."""
    rests = np.arange(length + 7)
    rests[list(jumps)] = list(jumps.values())
    cells = np.repeat(np.arange(1, length), 6)
    aims = cells + np.tile(np.arange(1, 7), length - 1)
    ends = rests[length - np.abs(length - aims)]
    going = ends < length
    moves = sparse.csc_matrix(
        (np.full(going.sum(), 1 / 6), (cells[going] - 1, ends[going] - 1)), (length - 1,) * 2)
    return float(spsolve(sparse.identity(length - 1, format="csc") - moves, np.ones(length - 1))[0])


def numpy_rolls(length: int, games: int) -> float:
    generator = np.random.default_rng(1)
    cells = np.ones(games, dtype=np.int16)
    rolls = 0
    while cells.size > 0:
        rolls += cells.size
        cells = length - np.abs(length - cells - generator.integers(1, 4, cells.size, np.int16))
        cells = cells[cells != length]
    return rolls


def compare(work: str, ours: Timing, peer: str, theirs: Timing) -> None:
    if not math.isclose(ours.answer, theirs.answer, rel_tol=1e-7):
        sys.exit(f"{work}: nimwalk gives {ours.answer}, but {peer} gives {theirs.answer}")
    print(f"{work}: {ours.seconds:.4f} s; {peer} {theirs.seconds:.2f} s; "
          f"{theirs.seconds / ours.seconds:.3g}x")


def main(program: str) -> None:
    lines = subprocess.run([program], check=True, capture_output=True, text=True).stdout
    ours = {name: Timing(float(seconds), float(answer))
            for name, seconds, answer in map(str.split, lines.splitlines())}
    for game in ("hundred", "default", "snakes", "again_wait", "backward", "snakes_again"):
        plain, one, two = (ours[f"{game}_{way}"].rate for way in ("plain", "one", "two"))
        print(f"Simulate {game}: {one / 1e6:.0f} M rolls/s; plain loop {plain / 1e6:.0f} M; "
              f"{one / plain:.1f}x; two threads {two / one:.2f}x one")
        if avx2 := ours.get(f"{game}_avx2"):
            print(f"  With AVX2: {avx2.rate / plain:.1f}x")
    print(f"NumPy, hundred: {timed(lambda: numpy_rolls(100, 200_000)).rate / 1e6:.0f} M rolls/s")
    print(f"Exact, length 10^6: {ours['exact_million'].seconds:.2f} s")
    print(f"All figures, length 10^6, 4 players: {ours['median_million'].seconds:.2f} s")
    print(f"Decimal, length 10^12: {ours['decimal_trillion'].seconds * 1e3:.3f} ms")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024} MB")
    by_turns = timed(lambda: scipy_mean(jumps_by_turns()))
    compare("Decimal, 10^6 cells, 100 jumps", ours["decimal_jumps"], "SciPy", by_turns)
    compare("Every figure of that board", ours["figures_jumps"], "SciPy's mean", by_turns)
    compare("Every figure, with scattered jumps", ours["figures_scattered"],
            "SciPy's mean", timed(lambda: scipy_mean(scattered_jumps())))
    compare("Exact, length 10,000", ours["exact_10000"],
            "SymPy", timed(lambda: sympy_mean_digits(10_000)))


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__))
