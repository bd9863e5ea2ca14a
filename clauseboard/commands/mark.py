"""Mark a class's answers to an exercise, and write a sheet of marks and feedback.

SUBMISSIONS is a folder or a zip as Moodle, Canvas or Gradescope gives it, or has a folder or a
file for each student. Each result is saved as it comes, and the same command with --resume marks
only the rest. What you change in the sheet or the feedback is kept.
"""

import argparse
import math
from pathlib import Path

from clauseboard import options
from clauseboard.options import note
from pybridge import ClauseboardError, course
from pybridge.course import feedback
from pybridge.course.edits import Edits
from pybridge.course.marking import Marking
from pybridge.course.marks import number
from pybridge.course.roster import read_roster
from pybridge.course.sheet import Sheet
from pybridge.course.upload import Upload
from pybridge.downloads import Download, Wanted
from pybridge.downloads.download import distinct, file_name
from pybridge.engine.job import job_count
from pybridge.message import excerpt
from pybridge.play.rules import trust_file
from pybridge.records.files import make_folder
from pybridge.records.spreadsheet import number_in


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("submissions", type=Path, metavar="SUBMISSIONS")
    add("--exercise", required=True, metavar="N|FILE", help="a lesson, or your own exercise")
    add("--csv", type=Path, metavar="FILE", help="the sheet of marks (marks.csv)")
    everyone = "everyone who should have sent something, as CSV or one name a line"
    add("--class-list", "--roster", type=Path, metavar="FILE", help=everyone)
    add("--feedback", type=Path, metavar="FOLDER", help="a file for each student (marks-feedback)")
    results = "results.json, if SUBMISSIONS is one student's work; or a folder, for a class"
    add("--gradescope", type=Path, metavar="PATH", help=results)
    add("--upload", type=Path, metavar="FOLDER", help="a CSV file and a zip for Moodle or Canvas")
    add("--column", metavar="TITLE", help="the assignment to fill in, in Canvas's gradebook")
    add("--jobs", type=int, metavar="N", help="answers at a time (one for each core)")
    add(
        "--resume", action="store_true", help="mark only the answers that are new or not yet marked"
    )
    options.add_trust(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    lesson = course.lesson(args.exercise)
    if args.trust:
        trust_file(lesson.game)
    jobs = job_count(args.jobs)
    alone = args.gradescope is not None and args.gradescope.suffix.lower() == ".json"
    roster = read_roster(args.class_list) if args.class_list else None
    if alone and roster:
        raise ClauseboardError("for a class, give --gradescope a folder, and not a .json file")
    if args.upload and not (roster and roster.site):
        raise ClauseboardError(
            "--upload needs Moodle's grading worksheet or Canvas's gradebook as the --class-list"
        )
    if not alone and args.csv is None:
        args.csv = Path("marks.csv")
    is_pipe = args.csv and args.csv.exists() and not args.csv.is_file()
    beside = Path("marks.csv") if is_pipe else args.csv
    if beside and args.feedback is None:
        args.feedback = beside.with_name(f"{beside.stem}-feedback")
    inputs = [lesson.path, *lesson.game_files, *filter(None, [args.submissions, args.class_list])]
    edits = journal = upload = None
    if beside:
        journal = beside.with_name(f".{beside.name}.resume")
        memory = beside.with_name(f".{args.csv.name}.written")
        edits = Edits(lesson, args.csv, memory, args.feedback, inputs)
    elif args.feedback:
        feedback.must_be_free(args.feedback, lesson, is_known=True)
    if args.upload and roster:
        upload = Upload(args.upload, lesson, roster, args.column, inputs)
    if alone:
        feedback.results_file(args.gradescope)
    elif args.gradescope:
        feedback.results_must_be_free(args.gradescope, lesson)
    if not lesson.has_reference:
        note(f"note: {lesson.path} is a hand-out, so no hidden position is checked")
    ours = [*inputs, *filter(None, [args.csv, args.feedback, args.gradescope, args.upload])]
    wanted = Wanted(lesson.file.name, lesson.wanted, lesson.starter)
    download = Download(args.submissions, wanted, alone=alone, without=ours)
    try:
        if download.strays:
            note(f"Nobody's, and left out: {excerpt(', '.join(download.strays), 300)}")
        marking = Marking(lesson, download.submissions, journal)
        for folder in filter(None, [args.feedback, None if alone else args.gradescope]):
            make_folder(folder)
        if args.resume:
            marking.resume()
            note(f"Marked so far: {_counted(marking)}.")
        _mark(marking, jobs, can_resume=bool(journal))
        sheet = Sheet(marking, download.submissions, roster)
    finally:
        download.close()
    failures: list[str] = []
    table = edits.write(sheet, failures) if edits else list(map(sheet.cells, sheet.rows))
    if edits and edits.kept:
        note(f"Your changes are kept for: {excerpt('; '.join(edits.kept), 400)}")
    if edits and upload and not failures:
        for warning in upload.write(sheet.rows, table, edits.files):
            note(f"Before you upload: {warning}")
    stems = distinct([file_name(row.student) for row in sheet.rows])
    for row, cells, stem in zip(sheet.rows, table, stems, strict=False):
        try:
            if args.feedback and not edits:
                file = feedback.text_file(args.feedback / f"{stem}.txt")
                file.write(feedback.as_text(lesson, row))
            if args.gradescope:
                path = args.gradescope if alone else args.gradescope / stem / "results.json"
                make_folder(path.parent)
                own = edits.own_texts.get(row.student) if edits else None
                feedback.results_file(path).write(feedback.as_results(lesson, row, cells, own))
                if number_in(str(cells["total"])) is None:
                    note(f'{row.student} has the total "{cells["total"]}"; enter it by hand')
        except ClauseboardError as error:  # One that fails does not stop the others.
            failures.append(str(error))
    failures += [reply["error"] for reply in marking.replies.values() if "error" in reply]
    for failure in list(dict.fromkeys(failures))[:10]:
        note(f"clauseboard: {failure}")
    if args.json:
        options.print_json({"rows": table, "copies": sheet.copies})
    else:
        _summary(sheet, args, written=not failures)
    return int(bool(failures))


def _mark(marking: Marking, jobs: int, *, can_resume: bool) -> None:
    done, total = len(marking.replies), len(marking.files)
    try:
        with options.progress_bar("answer", initial=done, total=total) as bar:
            marking.run(jobs, bar.update)
    except KeyboardInterrupt:
        again = " Add --resume to mark the rest." if can_resume else ""
        note(f"Stopped after {_counted(marking)}.{again}")
        raise


def _summary(sheet: Sheet, args: argparse.Namespace, *, written: bool) -> None:
    marked = [row.marks for row in sheet.rows if row.marks]
    full = sum(marks.passed for marks in marked)
    print(
        f"Students: {len(sheet.rows)}. Full marks: {full}."
        f" With nothing to mark: {len(sheet.rows) - len(marked)}."
    )
    if marked:
        mean = math.fsum(marks.points for marks in marked) / len(marked)
        print(f"The mean of the marked work is {mean:.1f} of {number(marked[0].worth)}.")
    for group in sheet.copies:
        print(f"Alike but for names, comments and layout: {excerpt('; '.join(group), 400)}")
    if written:
        paths = filter(None, [args.csv, args.feedback, args.gradescope, args.upload])
        print(f"Wrote {', '.join(map(str, paths))}.")


def _counted(marking: Marking) -> str:
    return f"{len(marking.replies)} of {len(marking.files)} different answers"
