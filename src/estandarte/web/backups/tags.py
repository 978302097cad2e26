from django import template

from estandarte.web.backups import automatic

register = template.Library()
register.simple_tag(automatic.failures, name="backup_failures")
