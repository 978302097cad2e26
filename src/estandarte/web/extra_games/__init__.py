"""Games that no round scheduled, and volunteers for a side with no general."""
