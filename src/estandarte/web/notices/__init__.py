"""Discord, mail, reminders and calendar feeds."""
