"""Makes every run of one Python program, each in a forked copy of this process.

It obeys the orders that referee/run/notices.hpp describes, and docs/repeating.md says how its
clock and its entropy behave. It receives the program's file and then the names that the program
imports. An entry is another file and its arguments.
"""

import atexit
import builtins
import gc
import io
import os
import random
import sys
import time
import types
import _random
import _thread
from typing import Any, Callable, Dict, List, NoReturn, Optional

MOST_NOTICES = 2000
FRACTION_OUTCOMES = 1 << 20
SECOND = 10**9
LEAVE = b"\x18"
# Their imports print, open a window, or start an event loop that needs the real clock.
UNHOSTABLE = {"this", "antigravity", "asyncio", "pygame", "multiprocessing"}

screen = sys.stdout
plain_seed: Any = random.Random.seed
plain_fraction: Any = _random.Random.random


def notice(kind: str, first: int = 0, second: int = 0) -> str:
    return f"\x1b_nw{kind}{first} {second};"


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, screen):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass  # The program has closed it or replaced it.


def give_up(*_: object, **__: object) -> NoReturn:
    """Tells the referee that this program needs a process to itself."""
    os.write(1, notice("u").encode())
    os._exit(0)


class Chance:
    """The clock and the entropy of the run in hand."""

    def __init__(self) -> None:
        self.source = _random.Random(0)
        self.salt = 0
        self.nanoseconds = 0
        self.steered: Dict[int, int] = {}
        self.draws = 0
        self.seeds = 0

    def begin(self, seed: int, steers: List[int]) -> None:
        self.source.seed(seed)
        self.salt = self.source.getrandbits(64)
        self.nanoseconds = 1_700_000_000 * SECOND + self.below(100_000_000 * SECOND)
        self.steered = dict(zip(steers[::2], steers[1::2]))

    def below(self, bound: int) -> int:
        return self.source.getrandbits(64) % bound

    def entropy(self, size: int) -> bytes:
        return self.source.getrandbits(8 * size + 8).to_bytes(size + 1, "little")[:size]

    def varied(self, seed: int) -> int:
        """Equal seeds still give equal numbers within a run, but others in the next."""
        self.seeds += 1
        if self.seeds <= MOST_NOTICES and not screen.closed:
            screen.write(notice("s", seed))
        return seed ^ self.salt

    def draw(self, outcomes: int, value: int) -> int:
        """Reports a draw. Returns its value, or the one to which it is steered."""
        if self.draws == MOST_NOTICES or outcomes >> 63 or screen.closed:
            return value
        value = min(self.steered.get(self.draws, value), outcomes - 1)
        self.draws += 1
        screen.write(notice("d", outcomes, value))
        return value

    def now(self) -> int:
        """Each look at the clock takes a moment, so that a loop which watches it ends."""
        self.nanoseconds += 10_000 + self.below(20_000)
        return self.nanoseconds

    def seconds(self) -> float:
        return self.now() / SECOND

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self.nanoseconds += int(seconds * SECOND)


chance = Chance()


class Keyboard(io.RawIOBase):
    name = "<stdin>"

    def readable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        flush()
        os.write(1, notice("w").encode())
        line = os.read(0, len(buffer))
        if line.startswith(LEAVE):
            os._exit(0)
        chance.nanoseconds += SECOND + chance.below(SECOND) if line.strip(b"\n") else SECOND // 4
        buffer[: len(line)] = line
        return len(line)


def owned_input(prompt: object = "", /) -> str:
    """The built-in would read the terminal itself."""
    sys.stdout.write(str(prompt))
    line = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line[:-1] if line.endswith("\n") else line


def owned_seed(self: random.Random, a: object = None, version: int = 2) -> None:
    if a is None:
        plain_seed(self, chance.source.getrandbits(64))
    else:
        plain_seed(self, a, version)
        plain_seed(self, chance.varied(self.getrandbits(63)))


def owned_below(self: random.Random, bound: int) -> int:
    return chance.draw(bound, self.getrandbits(bound.bit_length() + 64) % bound) if bound else 0


def owned_fraction(self: random.Random) -> float:
    """A steered fraction keeps clear of 0 and 1, where a right program's rounding may slip."""
    value: float = plain_fraction(self)
    cell = int(value * FRACTION_OUTCOMES)
    shown = chance.draw(FRACTION_OUTCOMES, cell)
    return value if shown == cell else (shown + 0.5) / FRACTION_OUTCOMES


def replace(owner: object, **members: object) -> None:
    for name, member in members.items():
        setattr(owner, name, member)


def own_random() -> None:
    replace(random.Random, seed=owned_seed, random=owned_fraction, _randbelow=owned_below)
    replace(random.SystemRandom, _randbelow=owned_below)
    shared = vars(random)["_inst"]
    replace(random, seed=shared.seed, random=shared.random, _urandom=chance.entropy)
    # No process has such a number, so a signal sent to it harms nothing.
    replace(os, urandom=chance.entropy, getpid=lambda: (1 << 22) + chance.salt % (1 << 22))
    replace(_thread, start_new_thread=give_up, start_joinable_thread=give_up)
    if "threading" in sys.modules:
        replace(sys.modules["threading"].Thread, start=give_up)


def own_clock() -> None:
    def at_now(convert: Callable[[float], object]) -> Callable[[Optional[float]], object]:
        def converted(when: Optional[float] = None) -> object:
            return convert(chance.seconds() if when is None else when)

        return converted

    for name in ("time", "monotonic", "perf_counter", "process_time"):
        replace(time, **{name: chance.seconds, name + "_ns": chance.now})
    for name in ("localtime", "gmtime", "ctime"):
        replace(time, **{name: at_now(getattr(time, name))})
    plain_format = time.strftime
    replace(time, sleep=chance.sleep,
            strftime=lambda form, when=None: plain_format(form, when or time.localtime()))


def own_dates() -> None:
    import datetime

    class OwnedDatetime(datetime.datetime):
        @classmethod
        def now(cls, tz: Optional[datetime.tzinfo] = None) -> Any:
            return cls.fromtimestamp(chance.seconds(), tz)

    replace(datetime, datetime=OwnedDatetime)


def own_terminal() -> None:
    keyboard = io.TextIOWrapper(io.BufferedReader(Keyboard()), "utf-8")
    replace(sys, stdin=keyboard, __stdin__=keyboard)
    replace(builtins, input=owned_input)
    plain_system = os.system
    replace(os, system=lambda command: (
        0 if command.lower() in ("cls", "clear", "pause") else plain_system(command)))


def import_ahead(names: List[str]) -> None:
    """An import can take longer than many games. The program's own modules are left to each run."""
    for name in names:
        try:
            __import__(name)
        except Exception:
            pass  # The program meets this for itself.


def without_host(trace: Optional[types.TracebackType]) -> Optional[types.TracebackType]:
    kept = []
    while trace is not None:
        if trace.tb_frame.f_globals is not globals():
            kept.append(trace)
        trace = trace.tb_next
    for outer in reversed(kept):
        outer.tb_next, trace = trace, outer
    return trace


def run(code: types.CodeType, words: List[str]) -> int:
    """Returns the exit status."""
    main = types.ModuleType("__main__")
    replace(main, __file__=code.co_filename, __builtins__=builtins)
    sys.modules["__main__"] = main
    sys.path.insert(0, os.path.dirname(code.co_filename))
    sys.argv = words
    random.seed()
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed(chance.below(1 << 32))
    try:
        exec(code, vars(main))
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return (leaving.code or 0) & 0xFF
        print(leaving.code, file=sys.stderr)
        return 1
    except BaseException as failure:
        flush()
        trace = without_host(failure.__traceback__)
        sys.excepthook(type(failure), failure.with_traceback(trace), trace)
        return 1
    return 0


def serve(program: str, imports: List[str]) -> None:
    if UNHOSTABLE.intersection(imports):
        give_up()
    del sys.path[0]
    own_clock()
    if "datetime" in imports:
        own_dates()
    import_ahead(imports)
    own_random()
    own_terminal()
    codes: Dict[str, types.CodeType] = {}
    gc.freeze()
    while order := os.read(0, 4096).decode():
        seed, steers, *words = order[:-1].split("\t")
        words = words or [program]
        if words[0] not in codes:
            with open(words[0], "rb") as file:
                codes[words[0]] = compile(file.read(), os.path.abspath(words[0]), "exec")
        child = os.fork()
        if child == 0:
            chance.begin(int(seed), [int(number) for number in steers.split()])
            status = run(codes[words[0]], words)
            atexit._run_exitfuncs()
            flush()
            os._exit(status)
        status = os.waitpid(child, 0)[1]
        ending = (notice("x", os.WEXITSTATUS(status)) if os.WIFEXITED(status)
                  else notice("k", os.WTERMSIG(status)))
        os.write(1, ending.encode())


serve(sys.argv[1], sys.argv[2:])
