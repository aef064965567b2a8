"""`launch.py package`: the self-contained app, and what installs it on this system."""

__all__: list[str] = []
