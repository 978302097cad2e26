"""Heroes, units, items and quests in words."""
