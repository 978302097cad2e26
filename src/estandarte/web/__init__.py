"""The site."""

from estandarte.locale import catalogue

# Before Django starts, since it reads each language's messages only once.
catalogue.refresh()
