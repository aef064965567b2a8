"""`python -m dixitdesk.cli`."""

import sys

from dixitdesk.cli import main

if __name__ == "__main__":
    sys.exit(main())
