"""The standings, and each general's banners, alliances and ledger."""
