"""Whether anything breaks under stress: python benchmarks/stress.py [PART...] [--count N]

cancels     fresh processes that cancel their first searches, and then search
interrupts  Ctrl-C at a random moment of playing, searching or cancelling
memory      threads that end, searches, and searches that nobody polls
kills       a match that is killed at random moments and resumed, beside one left alone

A part is a function of a count and a seed, listed in PARTS. It prints its figures, and returns
what went wrong. The exit status is 1 if anything did. It needs Linux.
"""

import argparse
import contextlib
import os
import random
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path

from pybridge import Game

CANCEL_FIRST = """
import random, sys, time
from pybridge import Game
chooser, game, longest = random.Random(sys.argv[1]), Game("english"), 0
for _ in range(20):
    search = game.start_search("expert", seconds=600)
    time.sleep(chooser.uniform(0, 0.003))
    start = time.perf_counter()
    search.cancel()
    longest = max(longest, time.perf_counter() - start)
game.search("expert", depth=3)
print(longest)
"""
# Prolog collects atoms and clauses only now and then.
SLACK_KB = 3000


def cancels(count, seed):
    faults, longest = [], 0
    for number in range(count):
        command = [sys.executable, "-c", CANCEL_FIRST, f"{seed}.{number}"]
        try:
            done = subprocess.run(command, capture_output=True, text=True, timeout=60)
        except subprocess.TimeoutExpired:
            faults.append("a process hangs")
            continue
        if done.returncode or done.stderr:
            faults.append(f"status {done.returncode}: {done.stderr.strip()[-200:]}")
        else:
            longest = max(longest, float(done.stdout))
    print(f"cancels: {len(faults)} broken of {count} processes; longest cancel {longest:.2f} s")
    return faults


def interrupted(work, delay):
    """What goes wrong when Ctrl-C comes `delay` seconds into repeating `work`, if anything."""
    try:
        signal.setitimer(signal.ITIMER_REAL, delay)
        while signal.getitimer(signal.ITIMER_REAL)[0]:
            work()
        time.sleep(0.2)  # The signal may still be on its way.
    except KeyboardInterrupt:
        return None
    except Exception as error:
        signal.setitimer(signal.ITIMER_REAL, 0)
        return f"broken: {error!r}"
    return "lost"


def interrupts(count, seed):
    chooser, game = random.Random(seed), Game("english")
    expected = game.search("expert", depth=2, seed=seed)
    works = [
        lambda: Game("english").play("11-15"),
        lambda: game.search("expert", depth=1),
        lambda: game.search("expert", seconds=0.1),
        lambda: game.start_search("expert", seconds=600).cancel(),
        lambda: game.start_search("expert", seconds=600),
    ]
    faults, threads = [], thread_count()
    old_handler = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        for _ in range(count):
            # This search is polled under the interrupt, and must still give its answer.
            search = game.start_search("expert", depth=2, seed=seed)
            work = chooser.choice([*works, search.poll])
            if fault := interrupted(work, chooser.uniform(0.0001, 0.01)):
                faults.append(fault)
            try:
                if search.wait() != expected:
                    faults.append("broken: a different answer")
            except Exception as error:
                faults.append(f"broken: {error!r}")
    finally:
        signal.signal(signal.SIGALRM, old_handler)
    lost, left = faults.count("lost"), threads_left(threads)
    print(
        f"interrupts: {len(faults) - lost} broken and {lost} lost of {count}; {left} threads left"
    )
    return faults + ["a thread is left"] * left


def thread_count():
    """Without the thread that collects Prolog's garbage, which comes when it is needed."""
    count = 0
    for task in Path("/proc/self/task").iterdir():
        with contextlib.suppress(OSError):
            count += (task / "comm").read_text() != "gc\n"
    return count


def threads_left(before):
    deadline = time.monotonic() + 10
    while thread_count() > before and time.monotonic() < deadline:
        time.sleep(0.01)
    return max(thread_count() - before, 0)


def resident_kb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") // 1024


def memory(count, seed):
    game = Game("english")
    game.search("alphabeta", depth=1)
    threads = thread_count()

    def in_a_thread():
        thread = threading.Thread(target=Game)
        thread.start()
        thread.join()

    def unpolled(depth):
        _held = game.start_search("alphabeta", depth=depth, seed=seed)
        time.sleep(0.002)

    def resident_after(work, times):
        for _ in range(times):
            work()
        return threads_left(threads), resident_kb()

    faults = []
    for name, work in {
        "threads": in_a_thread,
        "searches": lambda: game.search("alphabeta", depth=1, seed=seed),
        "unpolled searches that end": lambda: unpolled(1),
        "unpolled searches that would not end": lambda: unpolled(40),
    }.items():
        _, before = resident_after(work, count // 3)
        left, after = resident_after(work, count)
        print(f"memory: {before / 1024:.1f} MB, and {after / 1024:.1f} MB after {count} {name}")
        if left or after - before > SLACK_KB:
            faults.append(f"{name} leave {after - before} kB and {left} threads")
    return faults


def kills(count, seed):
    chooser, ways = random.Random(seed), [signal.SIGKILL, signal.SIGTERM, signal.SIGHUP]
    games = 12 * count
    with tempfile.TemporaryDirectory() as folder:
        alone, killed = Path(folder, "alone.pdn"), Path(folder, "killed.pdn")
        match = [sys.executable, "-m", "clauseboard", "match", "random", "greedy", "--resume"]
        match += ["--games", str(games), "--max-plies", "30", "--seed", str(seed), "--save"]
        table = subprocess.run([*match, alone], capture_output=True, check=True).stdout
        faults, hits, saved = [], 0, 0
        for _ in range(count):
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
            with subprocess.Popen([*match, killed], **quiet) as child:
                # One kill in five may land in the start, or in the reading of the saved games.
                size, early = size_of(killed), chooser.random() < 0.2
                while not early and size_of(killed) == size and child.poll() is None:
                    time.sleep(0.002)
                time.sleep(chooser.uniform(0.1, 0.6) if early else chooser.uniform(0, 0.1))
                hits += child.poll() is None
                child.send_signal(chooser.choice(ways))
                if b"Traceback" in child.stderr.read():
                    faults.append("a traceback")
            before, saved = saved, killed.read_bytes().count(b"[Round ") if size_of(killed) else 0
            faults += ["a saved game is lost"] * (saved < before)
        resumed = subprocess.run([*match, killed], capture_output=True, check=True).stdout
        texts = [re.sub(r"\[Date .*", "", path.read_text()) for path in (alone, killed)]
    same = texts[0] == texts[1] and resumed == table
    print(
        f"kills: {hits} of {count} hit a match of {games} games; the same games and table: {same}"
    )
    return faults + ["other games"] * (not same)


def size_of(path):
    return path.stat().st_size if path.exists() else 0


# Each part, with its full count.
PARTS = {cancels: 500, interrupts: 10_000, memory: 3000, kills: 50}


def main():
    parts = {part.__name__: part for part in PARTS}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--count", type=int, metavar="N")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"there is no part called {', '.join(unknown)}")
    faults = Counter()
    for name in args.parts or parts:
        faults.update(parts[name](args.count or PARTS[parts[name]], args.seed))
    for fault, times in faults.most_common():
        print(f"  {times} times: {fault}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
