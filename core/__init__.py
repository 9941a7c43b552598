"""What any Django site could use. Nothing here knows of players or games."""
