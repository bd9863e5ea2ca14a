"""Requests to Prolog, and work that runs in the background."""
