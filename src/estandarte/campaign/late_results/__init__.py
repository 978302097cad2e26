"""A result put right after play has moved on. History stays as it was, and the present gets the difference."""
