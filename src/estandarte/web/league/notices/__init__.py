"""Reaching the club where it already is: Discord, mail and calendars."""
