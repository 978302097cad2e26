"""Leagues, encounters and games as files that another server can open. See docs/developing/archives.md."""
