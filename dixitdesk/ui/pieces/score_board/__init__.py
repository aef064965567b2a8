"""The score board: a painted landscape, a path of numbered stones, and the rabbits on it."""
