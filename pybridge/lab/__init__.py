"""The lab: explanations, recorded searches, comparisons, queries, bots and lessons."""
