"""The lobby on the computer, where phones join before the deal."""
