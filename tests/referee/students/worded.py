"""A student's program for either game, to be built by nimwalk, so that its chance is ours.

Its every word and one fault come from a module `settings`, which each test writes beside it.
"""
import random

from settings import SETTINGS

FAULT: str = SETTINGS.get("fault", "")


def say(key: str, **values: object) -> None:
    print(SETTINGS.get(key, "").format(**values), end="")


def ask(key: str, **values: object) -> str:
    say(key, **values)
    return input()


def ask_setup() -> bool:
    """Returns whether two people play."""
    key = ""
    while "menu" in SETTINGS and key not in SETTINGS["keys"].split():
        key = ask("menu")
    if "name" in SETTINGS:
        ask("name")
    if "age" in SETTINGS:
        int(ask("age"))
    return key == SETTINGS.get("two_people")


def human_take(pile: int, limit: int) -> int:
    most = max(1, min(limit, pile // 2))
    take = int(ask("ask", most=most))
    while not (1 <= take <= most or FAULT == "accepts-all" or (FAULT, pile) == ("last", 1)):
        take = int(ask("retry" if "retry" in SETTINGS else "ask", most=most))
    return min(take, pile)


def computer_take(pile: int, limit: int) -> int:
    if FAULT == "half-up" and pile in (5, 7, 9):
        return pile // 2 + 1
    if FAULT == "one-draw-in-seven" and pile == 15 and random.randrange(7) == 0:
        return 8
    return random.randint(1, max(1, min(limit, pile // 2)))


def nim() -> bool:
    """Returns whether the player won."""
    limit = int(ask("limit")) if "limit" in SETTINGS else 100
    pile = random.randint(10, 20) + 15 * (FAULT == "start")
    human = random.random() < 0.5
    while pile > 0:
        say("turn", pile=pile)
        if human or TWO_PEOPLE:
            take = human_take(pile, limit)
        else:
            take = computer_take(pile, limit)
            say("took", take=take)
        pile -= take + (FAULT == "count" and not human and pile % 4 == 0)
        human = not human
    say("win" if human != (FAULT == "winner") else "lose")
    return human


def match() -> None:
    wins = sum(nim() for _ in range(3))
    say("match_won" if wins > 1 else "match_lost")


def walk() -> None:
    length = int(ask("size")) if "size" in SETTINGS else int(SETTINGS.get("length", 10))
    faces = int(ask("faces")) if "faces" in SETTINGS else {"wide": 4, "narrow": 2}.get(FAULT, 3)
    cell, rounds = 1, 0
    while cell != length:
        say("before", map="".join(".P"[i == cell] for i in range(1, length + 1)))
        if "pause" in SETTINGS:
            ask("pause")
        roll = random.choice([1, 1, 1, 1, 2, 3]) if FAULT == "loaded" else random.randint(1, faces)
        if cell + roll <= length or FAULT != "stays":
            cell = length - abs(length - cell - roll)
        rounds += 1
        say("move", roll=roll, cell=cell)
    say("end", rounds=rounds)


say("hello")
TWO_PEOPLE = ask_setup()
while True:
    {"nim": nim, "match": match, "walk": walk}[SETTINGS["game"]]()
    if "again" not in SETTINGS or eval(ask("again")) != 1:
        break
