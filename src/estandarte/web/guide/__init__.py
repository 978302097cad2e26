"""How to use the site, for players and for directors. The rules are in `rules`."""
