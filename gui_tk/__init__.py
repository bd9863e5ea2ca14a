"""The Tk window. It draws boards and reads clicks, and asks Prolog about everything else."""
