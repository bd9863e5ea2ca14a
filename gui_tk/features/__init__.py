"""One file a feature of the window. The window calls `install(app)` in each as it opens."""
