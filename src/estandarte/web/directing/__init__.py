"""The director's dashboard, the calendar and the deadlines."""
