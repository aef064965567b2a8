"""Paints the score board: its landscape by night and by day, its stones, and the slim track's hills."""
