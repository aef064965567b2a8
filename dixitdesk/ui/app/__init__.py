"""The application: its main window, its registry of screens, and what starts them."""

__all__: list[str] = []  # Private: see the top package.
