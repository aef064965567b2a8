"""Paints Pasha's palace, cards and tiles."""
