"""The list of leagues, and each league's front page."""
