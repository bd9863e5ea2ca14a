"""One file a command. Each has a docstring for its help, `configure(parser)` and `run(args)`.

`run` returns the exit code, or None for 0.
"""
