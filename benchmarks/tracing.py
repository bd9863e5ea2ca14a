"""What the lab costs: python benchmarks/tracing.py [PART...]

off     a search before the tracer is loaded, after a trace, and while another thread traces
on      recording a search, beside the same search untraced
smooth  the tree's window at its limit of 100,000 nodes: its pauses (needs a display)
why     the explainer's verdict against the referee's, on every pair of cells
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from pybridge import Search
from pybridge.play.state import State
from pybridge.records.record import Record
from pybridge.trees.recording import Recording

ROOT = Path(__file__).resolve().parent.parent

OFF = """
    use_module(prolog/core/game), use_module(prolog/search/search), start(hunting, P),
    assertz(( cost(Position, When) :-
        findall(I-T, ( between(1, 7, _), statistics(inferences, I0), statistics(cputime, T0),
                       search(hunting, Position, [algorithm(alphabeta), depth(6)], _),
                       statistics(inferences, I1), statistics(cputime, T1),
                       I is I1 - I0, T is T1 - T0 ), Runs),
        last(Runs, Work-_), pairs_values(Runs, Times), min_list(Times, Time),
        format('["~w", ~d, ~f]~n', [When, Work, Time]) )),
    cost(P, 'lab not loaded'),
    use_module(prolog/explain/tree/recording), trie_new(Store),
    record_tree(hunting, P, [algorithm(alphabeta), depth(4), limit(1000)], Store, _),
    cost(P, 'after a trace'),
    trie_new(Other),
    thread_create(record_tree(hunting, P, [algorithm(alphabeta), depth(20), limit(1000000)],
                              Other, _), Tracer),
    cost(P, 'another thread traces'),
    thread_property(Tracer, status(running)),
    thread_signal(Tracer, throw(cancelled)), thread_join(Tracer, _)
"""

WHY = """
    use_module(tests/prolog/explain/why_pairs),
    forall(member(Game-Count, [hunting-40, english-40, 'anima-quick'-10, anima-3]),
           ( aggregate_all(r(sum(Pairs), sum(Wrong)),
                           ( sample(Game, Count, P), disagreements(Game, P, Pairs, Texts),
                             length(Texts, Wrong) ),
                           r(All, Bad)),
             format('["~w", ~d, ~d, ~d]~n', [Game, Count, All, Bad]) ))
"""


def prolog(goal):
    command = ["swipl", "-f", "none", "-q", "-g", goal, "-t", "halt"]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def off():
    rows = prolog(OFF)
    print("alphabeta to depth 6 from the start; the least CPU time of 7 runs")
    for when, inferences, seconds in rows:
        print(
            f"  {when:22} {inferences:,} inferences ({inferences / rows[0][1]:.3f}x), "
            f"{seconds * 1000:.0f} ms ({seconds / rows[0][2]:.2f}x)"
        )


def timed(work):
    start = time.process_time()
    result = work.wait()
    return result, time.process_time() - start


def on():
    for game, algorithm, depth in (("hunting", "alphabeta", 8), ("anima-quick", "maxn", 4)):
        state = State.start(game)
        Recording(state, algorithm, 1).wait().close()
        found, plain = timed(Search(state, algorithm=algorithm, depth=depth))
        tree, traced = timed(Recording(state, algorithm, depth))
        tree.close()
        print(
            f"{game}, {algorithm} to depth {depth}: {found.nodes:,} nodes in {plain:.2f} s of CPU; "
            f"recorded, {tree.nodes:,} in {traced:.2f} s ({traced / plain:.1f}x)"
        )


def smooth():
    from gui_tk.app import App

    with tempfile.TemporaryDirectory() as home:
        os.environ.update({f"XDG_{name}_HOME": home for name in ("CONFIG", "DATA", "STATE")})
        app = App(Record.starting_at(State.start("hunting")))
        app.commands["tree"].run()
        try:
            for depth in (3, 9):
                exercise(app.view, depth)
        finally:
            app.close()


def exercise(lab, depth):
    """Each pause runs from an event until the window has been drawn again."""
    pauses = {}

    def pause(name, action=lambda: None):
        wall, cpu = time.perf_counter(), time.thread_time()
        action()
        lab.update()
        pauses.setdefault(name, []).append((time.perf_counter() - wall, time.thread_time() - cpu))

    while lab.busy:
        lab.update()
    lab.update()
    lab.depth.set(depth)
    lab.start()
    while lab.busy:
        pause("recording")
        time.sleep(0.002)
    player, chooser = lab.player, random.Random(1)
    for _ in range(100):
        pause("jump", lambda: lab.transport.press(lambda: chooser.randrange(player.tree.end)))
        pause("step", lab.buttons["step"].invoke)
        pause("next cut-off", lab.buttons["next"].invoke)
    for _ in range(100):
        closed = [node for node, drawn in lab.canvas.drawing.nodes.items() if drawn.hidden]
        node = chooser.choice(closed or [player.tree.root])
        lab.canvas.reveal(node)
        drawn = lab.canvas.drawing.nodes[node]
        x, y = lab.canvas.at(drawn.x, drawn.y + 10)
        lab.canvas.event_generate("<Button-1>", x=x, y=y)
        pause("open", lambda x=x, y=y: lab.canvas.event_generate("<ButtonRelease-1>", x=x, y=y))
        pause("scroll", lambda: lab.canvas.scroll(0, "scroll", "1"))
    print(f"alphabeta to depth {depth}: {player.tree.nodes:,} nodes, {player.tree.end + 1:,} steps")
    for name, times in pauses.items():
        wall, cpu = ([1000 * pair[index] for pair in times] for index in (0, 1))
        print(
            f"  {name:13} median {statistics.median(wall):5.1f} ms, longest {max(wall):5.1f} ms; "
            f"of CPU, {statistics.median(cpu):5.1f} and {max(cpu):5.1f}"
        )


def why():
    for game, positions, pairs, wrong in prolog(WHY):
        print(f"{game}: {positions} positions, {pairs:,} pairs, {wrong} disagreements")


PARTS = {part.__name__: part for part in (off, on, smooth, why)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART")
    names = parser.parse_args().parts or list(PARTS)
    if not set(names) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    for name in names:
        PARTS[name]()
