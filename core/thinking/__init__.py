"""Runs long, pure functions in a child process, so that they take no time from the serving interpreter."""
