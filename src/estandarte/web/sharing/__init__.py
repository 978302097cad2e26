"""A league outside the site: texts for a group chat, link previews, the club's TV, and a frame for its own site."""
