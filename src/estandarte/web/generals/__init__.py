"""The pages of Generals."""
