"""The lobby, where phones take new seats before there is a game."""
