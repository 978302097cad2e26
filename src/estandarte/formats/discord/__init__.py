"""Discord's webhooks: their addresses, messages and replies."""
