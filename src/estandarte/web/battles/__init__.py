"""A battle's page and sheet, its date, and the after-battle form."""
