"""The story of a league: chronicles, narrative points, the replay, the Renown chart and the play-off."""
