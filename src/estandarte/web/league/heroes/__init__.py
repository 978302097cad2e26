"""Armies, heroes, the Forge, quests and the after-battle form."""
