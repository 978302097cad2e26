from django import forms
from django.utils.translation import gettext_lazy as _

from estandarte.web.comments.threads import LONGEST_COMMENT
from estandarte.web.forms.fields import ParagraphsField


class CommentForm(forms.Form):
    comment = ParagraphsField(
        label=_("Your comment"), max_length=LONGEST_COMMENT, widget=forms.Textarea(attrs={"rows": 2})
    )
