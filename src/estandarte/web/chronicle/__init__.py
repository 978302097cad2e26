"""Each round's story, narrative points, the replay and the Renown chart."""
