"""Lets tests share the work of decoding the pictures that ship with the app."""

from functools import cache

from dixitdesk.assets import RESOURCES


def cached_if_built_in(decode):
    cached = cache(decode)
    return lambda path, side: (cached if path.is_relative_to(RESOURCES) else decode)(path, side)
