"""Hints during a game. After it, its review, its export, and the check of an export."""
