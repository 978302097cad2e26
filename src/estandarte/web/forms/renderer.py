"""How every form is drawn: `{{ form }}`, or `{{ form.name.as_field_group }}` for one field."""

from django.forms.renderers import TemplatesSetting


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"
