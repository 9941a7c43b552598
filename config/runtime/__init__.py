"""The processes of a site: its web server, its workers and their start-up."""
