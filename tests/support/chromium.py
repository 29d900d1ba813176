"""The Chromium that the tests and the benchmarks drive."""

import shutil

# The headless shell comes first: the whole browser spends a second on each new window.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, NAMES)), None)
HOW_TO_GET_IT = "Put Chromium on PATH, e.g. with `apt install chromium-headless-shell`."
