"""Comments on a battle or a play-off game, which only fellow members see."""
