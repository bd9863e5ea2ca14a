"""One file or folder a feature. The window finds each, and calls its `install(app)` as it opens."""
