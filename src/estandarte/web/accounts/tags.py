"""Tags for signing in with Discord."""

from django import template

from estandarte.web.accounts import discord

register = template.Library()

register.simple_tag(discord.is_offered, name="discord_is_offered")
register.simple_tag(discord.account_of, name="discord_account")
