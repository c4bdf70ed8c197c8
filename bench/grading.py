"""Times the grading of the model answers, beside one javac of the same files.

Receives the program, and perhaps how many students to grade as a class.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
FOLDERS = {"walk": "random_walk", "nim": "nim"}
PYTHON = {
    "walk": """import random
cell, rounds = 1, 0
while cell != 10:
    roll = random.randint(1, 3)
    cell, rounds = min(cell + roll, 20 - cell - roll), rounds + 1
    print("You rolled", roll, "and are on cell", cell)
print("The game ends after", rounds, "rounds.")
""",
    "nim": """import random
pile, human = random.randint(10, 100), random.random() < 0.5
while pile > 1:
    print("There are", pile, "marbles left.")
    take = 0 if human else random.randint(1, pile // 2)
    while not 1 <= take <= pile // 2:
        take = int(input("How many do you take? "))
    if not human:
        print("The computer takes", take)
    pile, human = pile - take, not human
print("The computer wins." if human else "You win.")
""",
}


def seconds_for(*command: str | Path, times: int = 3) -> float:
    """Returns the median by the clock. A program that does not pass stops the benchmark."""
    spans = []
    for _ in range(times):
        start = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        spans.append(time.perf_counter() - start)
    return statistics.median(spans)


def measure(program: str, students: int, scratch: Path) -> None:
    handout = ("--assignment", "handout")
    print("Game  Language  Seconds  Times javac")
    for game, folder in FOLDERS.items():
        answers = EXAMPLES / folder
        javac = seconds_for("javac", "-d", scratch, *(answers / "java").glob("*.java"))
        script = scratch / f"{game}.py"
        script.write_text(PYTHON[game])
        for language, span in {
            "javac": javac,
            "Java": seconds_for(program, game, "grade", answers / "java", *handout),
            "C++": seconds_for(program, game, "grade", answers / "cpp", *handout),
            "Python": seconds_for(program, game, "grade", script),
        }.items():
            print(f"{game:<5} {language:<8} {span:8.2f} {span / javac:12.1f}")
    for student in range(students):
        shutil.copytree(EXAMPLES / "nim" / "java", scratch / "class" / str(student))
    if students > 0:
        span = seconds_for(program, "nim", "grade", "--each", scratch / "class", *handout, times=1)
        print(f"{students} Java Nims: {span:.0f} s, or {span / javac / students:.1f} javacs each")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        measure(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 100, Path(temporary))
