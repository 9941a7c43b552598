"""Table talk: reactions, set phrases and free text, with mutes and reports."""
