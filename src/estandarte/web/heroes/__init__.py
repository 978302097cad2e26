"""Army lists, heroes, the Forge and quests."""
