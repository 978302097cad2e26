"""What happened in each round: its report and the public log."""
