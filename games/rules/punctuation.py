"""Sentences that end with a player's name."""


def stopped(sentence: str) -> str:
    """With a full stop, unless a name such as "Sam B." has brought its own."""
    return sentence if sentence.endswith((".", "!", "?", "…")) else f"{sentence}."
