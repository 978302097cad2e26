"""Making and revoking tokens, from the account page."""

from functools import partial

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from estandarte.web.api import actions
from estandarte.web.forms.double_taps import make_secret_once
from estandarte.web.forms.fields import LineField
from estandarte.web.forms.submitting import submit_button, try_form
from estandarte.web.site.requests import signed_in_user


class TokenForm(forms.Form):
    name = LineField(label=_("What is it for?"), max_length=40, help_text=_("Such as “my bot”."))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def token_list(request: HttpRequest) -> HttpResponse:
    user, form = signed_in_user(request), TokenForm(request.POST if request.method == "POST" else None)

    def show(form: TokenForm, made: str = "") -> HttpResponse:
        return render(request, "api/tokens.html", {"form": form, "made": made, "tokens": user.api_tokens.all()})

    def issue() -> HttpResponse:
        secret = make_secret_once(request, partial(actions.issue_token, user, form.cleaned_data["name"]))
        return show(TokenForm(), actions.PREFIX + secret)

    return try_form(request, form, issue) or show(form)


@require_POST
@login_required
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    user, done = signed_in_user(request), _("That token no longer works.")
    get_object_or_404(user.api_tokens, pk=token_id)
    return submit_button(request, lambda: actions.revoke_token(user, token_id), done=str(done), then="api_tokens")
