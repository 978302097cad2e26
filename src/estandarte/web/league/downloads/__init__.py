"""A league as files: spreadsheets for anyone who can read it, and its archive for a director."""
