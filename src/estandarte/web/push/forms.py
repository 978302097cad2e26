"""One device's choice. `static/push.js` fills in the subscription that the browser gives it."""

from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.utils.http import urlsafe_base64_decode
from django.utils.translation import gettext_lazy as _

from estandarte.web.push import services
from estandarte.web.push.actions import Subscription
from estandarte.web.push.topics import Topic

POINT_BYTES, AUTH_SECRET_BYTES = 65, 16
UNUSABLE = _("This browser did not give a subscription that can be used. Reload the page and try again.")


def _from_the_browser(longest: int) -> forms.CharField:
    errors = {"required": UNUSABLE, "max_length": UNUSABLE}
    return forms.CharField(max_length=longest, widget=forms.HiddenInput, error_messages=errors)


class DeviceForm(forms.Form):
    endpoint = _from_the_browser(2000)
    public_key = _from_the_browser(100)
    auth_secret = _from_the_browser(40)
    topics = forms.MultipleChoiceField(
        label=_("Tell me when"),
        choices=Topic.choices,
        initial=Topic.values,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one kind of notice, or turn them off.")},
    )

    def clean_endpoint(self) -> str:
        if not services.is_allowed(endpoint := str(self.cleaned_data["endpoint"])):
            reason = _("This browser’s push service is not one that the site knows. Try Chrome, Safari or Firefox.")
            raise forms.ValidationError(reason)
        return endpoint

    def clean(self) -> None:
        if self.errors:
            return
        try:
            point, secret = (urlsafe_base64_decode(self.cleaned_data[name]) for name in ("public_key", "auth_secret"))
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            raise forms.ValidationError(UNUSABLE) from None
        if len(secret) != AUTH_SECRET_BYTES or len(point) != POINT_BYTES:
            raise forms.ValidationError(UNUSABLE)

    @property
    def subscription(self) -> Subscription:
        return Subscription(*(self.cleaned_data[name] for name in Subscription._fields))
