"""Making and revoking tokens, from the account page."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from estandarte.web.api import tokens
from estandarte.web.models import ApiToken, User
from estandarte.web.rejections import ActionRejected


class TokenForm(forms.Form):
    name = forms.CharField(label=_("What is it for?"), max_length=40, help_text=_("Such as “my bot”."))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def token_list(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form, made = TokenForm(request.POST if request.method == "POST" else None), ""
    if form.is_valid():
        try:
            made, form = tokens.issue(request.user, form.cleaned_data["name"]), TokenForm()
        except ActionRejected as declined:
            form.add_error("name", str(declined))
    return render(request, "api/tokens.html", {"form": form, "made": made, "tokens": request.user.api_tokens.all()})


@require_POST
@login_required
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    get_object_or_404(ApiToken, pk=token_id, user=request.user).delete()
    messages.success(request, _("That token no longer works."))
    return redirect("api_tokens")
