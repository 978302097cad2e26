"""Heroes and units: army lists, rewards, wounds, the Forge and quests."""
