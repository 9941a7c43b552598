"""The processes of a site: the web server, the workers, their start-up, health, logs and metrics."""
