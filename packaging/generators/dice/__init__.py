"""Paints the dice tray, the cup, and the light on the dice."""
