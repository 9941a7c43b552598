"""Names a browser just well enough for its owner to pick it out of their devices."""

# The first match wins, since each of these also claims to be those after it.
SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}
BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}


def describe(user_agent: str) -> str:
    found = (
        next((name for mark, name in known.items() if mark in user_agent), "")
        for known in (SYSTEMS, BROWSERS)
    )
    return " · ".join(filter(None, found))
