"""Names a browser well enough for its owner to find it in their list of devices."""

import ua_parser

# ua-parser's names can repeat the client's own text, so only those listed here are shown.
SYSTEMS = {
    **{name: name for name in ("iPhone", "iPad", "Android", "Windows", "Mac")},
    **dict.fromkeys(("Linux", "Ubuntu", "Fedora", "Debian"), "Linux"),
    "Chrome OS": "Chromebook",
}
BROWSERS = ("Chrome", "Chromium", "Safari", "Firefox", "Edge", "Opera", "Samsung Internet", "Vivaldi")
MAX_LENGTH = 512  # Parsing takes longer with each character.


def describe(user_agent: str) -> str:
    agent = ua_parser.parse(user_agent[:MAX_LENGTH]).with_defaults()
    system = SYSTEMS.get(agent.os.family) or SYSTEMS.get(agent.device.family)
    browser = next((name for name in BROWSERS if name in agent.user_agent.family), None)
    return " · ".join(filter(None, [system, browser]))
