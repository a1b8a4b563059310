"""`python -m naipes_fast` is the `naipes-fast` command."""

import sys

from naipes_fast.cli import main

if __name__ == "__main__":
    sys.exit(main())
