"""Moving a league here in mid-season."""
