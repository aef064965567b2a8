"""Programs that the window's benchmark runs under Xvfb. Each prints its figures as one line of JSON."""
