"""Draws the twelve rabbits in each mood, as SVG files."""
