"""What every page shares: the base template, the styles, errors and limits."""
