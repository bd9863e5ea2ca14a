"""Recorded searches and runs as trees: their model, drawing, export and comparison."""
