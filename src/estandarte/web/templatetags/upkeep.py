from django import template

from estandarte.web.upkeep import automatic

register = template.Library()
register.simple_tag(automatic.failures, name="backup_failures")
