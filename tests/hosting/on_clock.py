"""`python on_clock.py FILE SKEW ARGS` is `estandarte ARGS` on a running clock that a test can move.

The clock is ahead of the real one by the seconds in FILE, plus SKEW.
"""

import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

from estandarte.cli import main
from estandarte.web import clock

if __name__ == "__main__":
    file, skew = Path(sys.argv[1]), float(sys.argv[2])
    clock.source = lambda: datetime.now(UTC) + timedelta(seconds=float(file.read_text()) + skew)
    main(sys.argv[3:])
