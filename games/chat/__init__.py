"""Chat at a table: reactions, set phrases and free text, with mutes and reports."""
