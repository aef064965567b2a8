"""Ways to vote without a curtain: by a show of hands, and by typing."""
