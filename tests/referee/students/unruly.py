"""A program that misbehaves, or waits in an unusual way: unruly.py MANNER [FILE]."""
import os
import select
import signal
import sys
import threading
import time

# The referee's limits are under test, so every manner also ends by itself.
LIFETIME_SECONDS = 60


def note_process():
    with open(sys.argv[2], "a") as file:
        print(os.getpid(), file=file)


def spin():
    end = time.monotonic() + LIFETIME_SECONDS
    while time.monotonic() < end:
        pass


def sleep():
    time.sleep(LIFETIME_SECONDS)


def flood():
    for _ in range(10_000):
        print("Thinking" * 100)
    sleep()


def gorge():
    meals = []
    while len(meals) < 40:
        meals.append(b"x" * (32 << 20))
    sleep()


def swarm():
    for _ in range(80):
        if os.fork() == 0:
            break
    sleep()


def close_terminal():
    os.closerange(0, 3)
    sleep()


def hide_children():
    """Leaves a grandchild that has no parent, no terminal, and no ear for polite signals."""
    for name in (signal.SIGHUP, signal.SIGTERM, signal.SIGINT):
        signal.signal(name, signal.SIG_IGN)
    if os.fork() == 0:
        os.setsid()
        if os.fork() == 0:
            note_process()
            sleep()
        os._exit(0)
    while os.path.getsize(sys.argv[2]) == 0:
        time.sleep(0.001)
    note_process()
    print("hidden", flush=True)
    sleep()


def converse(wait):
    """Dawdles before its question, so that silence cannot be taken for waiting."""
    print("Ready?", flush=True)
    time.sleep(0.3)
    print("Number? ", end="", flush=True)
    wait()
    print("Got", sys.stdin.readline().strip())


def in_poll():
    watcher = select.poll()
    watcher.register(0, select.POLLIN)
    while not watcher.poll(200):
        pass


def in_epoll():
    watcher = select.epoll()
    watcher.register(0, select.EPOLLIN)
    watcher.poll()


def in_thread():
    worker = threading.Thread(target=converse, args=(lambda: None,))
    worker.start()
    worker.join()


def by_asking_often():
    while not select.select([0], [], [], 0)[0]:
        time.sleep(0.01)


WAITS = {"read": lambda: None, "select": lambda: select.select([0], [], []), "poll": in_poll,
         "epoll": in_epoll, "often": by_asking_often}
MANNERS = (spin, sleep, flood, gorge, swarm, close_terminal, hide_children, in_thread)

signal.alarm(LIFETIME_SECONDS)
if sys.argv[1] in WAITS:
    converse(WAITS[sys.argv[1]])
else:
    {manner.__name__: manner for manner in MANNERS}[sys.argv[1]]()
