from django import forms
from django.utils.translation import gettext_lazy as _


class ArchiveForm(forms.Form):
    archive = forms.FileField(allow_empty_file=True, error_messages={"required": _("Choose a file first.")})
