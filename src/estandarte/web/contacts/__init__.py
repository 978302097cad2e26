"""How to reach each player: a line that only fellow members see."""
