"""Hints during a game; and after it, its review, its transcript and the players' records."""
