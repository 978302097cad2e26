"""The JSON API at /api/v1/. What it has once promised stays: see docs/developing/api.md."""
