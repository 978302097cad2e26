"""What the fourth edition does differently. The deck, the flip and the counting are shared with the second."""
