"""Ask Prolog about a position, and print the solutions, one a line.

In the QUERY, the variables Position and Game are bound, and those that begin with _ are not shown.
With no QUERY, prints some examples.
"""

import argparse
import sys
from contextlib import closing

from clauseboard import options
from pybridge import ClauseboardError
from pybridge.lab.query import Answer, Console


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("query", nargs="?", metavar="QUERY", help='like "move(Position, Move, _)"')
    parser.add_argument("--file", help="a Prolog file whose predicates the query may use")
    parser.add_argument("--limit", type=int, default=100, metavar="N", help="solutions (100)")
    options.add_position(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    state = options.state_from(args)
    if args.query is None:
        examples = state.rules.queries()
        text = "\n".join(f"% {about}\n{query}" for about, query in examples.items())
        return options.show(args, examples, text)
    if args.limit < 1:
        raise ClauseboardError(f"the limit must be at least 1, not {args.limit}")
    answers: list[Answer] = []
    with closing(Console(args.file)) as console:
        # With --json, stdout has the JSON and nothing else.
        printed = sys.stderr if args.json else sys.stdout
        try:
            for answer in console.answers(state, args.query):
                printed.write(console.output())
                answers.append(answer)
                if not args.json:
                    print(answer)
                if answer.more and len(answers) == args.limit:
                    options.note(f"Stopped at --limit {args.limit}; there may be more.")
                    break
        finally:
            printed.write(console.output())
    if args.json:
        options.print_json([_data(answer) for answer in answers])
    elif not answers:
        print("false")


def _data(answer: Answer) -> dict[str, object]:
    return {
        "bindings": {name: text for name, text in answer.bindings if name},
        "constraints": [text for name, text in answer.bindings if not name],
        "moves": [str(move) for move in answer.moves],
    }
