"""The door to Prolog, and work that runs behind it."""
