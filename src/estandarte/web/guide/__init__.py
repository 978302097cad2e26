"""How to use the site, task by task. The rules are in `rules`."""
