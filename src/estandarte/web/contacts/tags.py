from django import template

from estandarte.web.contacts.lines import contact_line

register = template.Library()
register.filter(contact_line)
