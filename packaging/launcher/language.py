"""The system's language, among those that the launcher speaks."""

import os
import sys

LANGUAGES = ("en", "fr", "nl")
_WINDOWS_PRIMARY_LANGUAGES = {0x0C: "fr", 0x13: "nl"}


def system_language() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if setting := os.environ.get(variable):
            # LANGUAGE is a list of preferences, such as `de:nl_BE:en`.
            codes = (code[:2] for code in setting.split(":"))
            return next((code for code in codes if code in LANGUAGES), "en")
    if sys.platform == "win32":
        import ctypes

        return _WINDOWS_PRIMARY_LANGUAGES.get(ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF, "en")
    return "en"
