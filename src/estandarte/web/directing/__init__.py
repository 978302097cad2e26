"""The director's desk, the calendar and the deadlines."""
