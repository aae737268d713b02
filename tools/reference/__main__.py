"""Run it from the top of the repository: python -m tools.reference"""

from tools.reference.page import PAGE, page

PAGE.write_text(page(), encoding="utf-8", newline="\n")
