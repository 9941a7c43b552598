"""Plays many games while the site's processes are killed at random, then checks that nothing was lost."""
