"""What is stored about a person, and how they have it deleted. See docs/playing/account.md."""
