"""Each player's past games, wins and rating."""
