"""What a device is called in its player's list. Nothing else of its User-Agent is kept."""

import re

# Each names the ones after it too, so the first that is found counts.
_BROWSERS = {
    "Edge": r"Edg(e|A|iOS)?/",
    "Opera": r"OPR/|OPT/",
    "Samsung Internet": r"SamsungBrowser/",
    "Firefox": r"Firefox/|FxiOS/",
    "Chrome": r"Chrome/|CriOS/",
    "Safari": r"Safari/",
}
_SYSTEMS = {
    "iPhone": r"iPhone",
    "iPad": r"iPad",
    "Android": r"Android",
    "Chromebook": r"CrOS",
    "Windows": r"Windows",
    "Mac": r"Macintosh",
    "Linux": r"Linux",
}


def label_of(user_agent: str) -> str:
    """As "iPhone · Safari", in any language. Empty for a program that is no browser."""
    found = (
        next((name for name, sign in kinds.items() if re.search(sign, user_agent[:400])), None)
        for kinds in (_SYSTEMS, _BROWSERS)
    )
    return " · ".join(filter(None, found))
