"""What the site answers besides its API: the app's files, errors, health and metrics."""
