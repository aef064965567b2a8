"""DixitDesk: one computer as a games table.

The public interface is the two programs, the stored formats and `__version__`. Every module below this
one is private, whatever its name, and may change in any release.
"""

__all__ = ["__version__"]
__version__ = "0.1.0"
