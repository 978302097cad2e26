"""ArmyCard lists, heroes, the Forge and quests."""
