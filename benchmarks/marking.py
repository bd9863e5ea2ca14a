"""Marks a made-up class: python benchmarks/marking.py [--students 60] [--lesson 3]

The download is a Moodle zip. Each file has a comment of its own, so no result can be used twice.
"""

import argparse
import csv
import io
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import Counter
from pathlib import Path

from pybridge import course

ANSWERS = Path(__file__).resolve().parent.parent / "tests" / "programs" / "answers"

# For each lesson: a slip, and a change that never ends.
CHANGES = {
    1: [("capture(Next", "capture(Position"), ("legal_moves(Position, Moves),", "repeat, fail,")],
    3: [("min_list", "max_list"), ("Left is Depth - 1,", "repeat, Left is Depth - 1, Left < 0,")],
    4: [("Beta =< Alpha", "fail"), ("Left is Depth - 1,", "repeat, Left is Depth - 1, Left < 0,")],
    7: [("reverse(Backward, Moves)", "Moves = Backward"), ("search(Longer,", "repeat, search([],")],
}
# Out of every 20 students.
MIX = Counter(right=9, zipped=1, slip=3, loop=2, overflow=1, syntax=2, starter=1, pdf=1)


def work(kind, lesson, mark):
    right = (ANSWERS / lesson.file).read_text("utf-8")
    slip, loop = CHANGES[lesson.number]
    head = next(line for line in right.splitlines() if line.startswith(tuple(lesson.wanted)))
    head = head.removesuffix(" :-")
    texts = {
        "slip": right.replace(*slip),
        "loop": right.replace(*loop),
        "overflow": f"{head} :- {head}, true, fail.\n{right}",
        "syntax": right.replace(",\n", "\n", 1),
        "starter": lesson.starter,
    }
    text = f"% {mark}\n{texts.get(kind, right)}"
    if kind == "pdf":
        return "answer.pdf", "%PDF-1.4"
    if kind == "zipped":
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w") as inner:
            inner.writestr("work/my answer.pl", text)
        return "work.zip", data.getvalue()
    return lesson.file.name, text


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=60)
    parser.add_argument("--lesson", type=int, default=3, choices=CHANGES)
    args = parser.parse_args()
    lesson, mix = course.lesson(str(args.lesson)), list(MIX.elements())
    kinds = {f"Student {n}": mix[n * 7 % len(mix)] for n in range(args.students)}
    with tempfile.TemporaryDirectory() as folder:
        download, sheet = Path(folder, "download.zip"), Path(folder, "marks.csv")
        with zipfile.ZipFile(download, "w", zipfile.ZIP_DEFLATED) as archive:
            for number, (student, kind) in enumerate(kinds.items()):
                name, data = work(kind, lesson, student)
                archive.writestr(f"{student}_{number}_assignsubmission_file/{name}", data)
        command = ["mark", download, "--exercise", lesson.key, "--csv", sheet]
        start, before = time.perf_counter(), sum(os.times()[2:4])
        subprocess.run(
            [sys.executable, "-m", "clauseboard", *command], check=True, stdout=subprocess.DEVNULL
        )
        seconds, used = time.perf_counter() - start, sum(os.times()[2:4]) - before
        rows = list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
    assert sorted(row["student"] for row in rows) == sorted(kinds)
    totals = Counter((kinds[row["student"]], row["total"]) for row in rows)
    assert len(totals) == len(set(kinds.values())), "the same work got different marks"
    assert all((total == "10") == (kind in ("right", "zipped")) for kind, total in totals)
    for (kind, total), count in totals.items():
        print(f"{count:4} {kind}: {total} points")
    print(
        f"{args.students} answers to lesson {lesson.number}: {seconds:.0f} s, and {used:.0f} s of "
        f"processor time, which is {used / args.students:.2f} s each"
    )


if __name__ == "__main__":
    main()
