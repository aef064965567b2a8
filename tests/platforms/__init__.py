"""Checks on other platforms, run on demand by `launch.py platforms`. Neither pytest nor CI runs them."""
