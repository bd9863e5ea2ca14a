"""The lab's panels. Each is imported when it is first opened."""
