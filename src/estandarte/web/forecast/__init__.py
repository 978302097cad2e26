"""Bot seasons on a league's map and rules, before it starts."""
