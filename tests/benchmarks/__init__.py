"""The figures of docs/figures.md, each beside its target: `python3 packaging/launch.py benchmark`."""
