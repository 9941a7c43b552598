"""Tables: how they are stored, changed and shown. docs/architecture.md follows a move through here."""
