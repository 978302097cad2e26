"""The real `estandarte` command, but for its clock, which shows the time written in the file CLOCK_FILE."""

import os
from datetime import datetime
from pathlib import Path

from estandarte.cli import main
from estandarte.web import clock

if __name__ == "__main__":
    clock.source = lambda: datetime.fromisoformat(Path(os.environ["CLOCK_FILE"]).read_text())
    main()
