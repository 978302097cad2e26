from typing import Any

from allauth.account.adapter import get_adapter
from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.web.accounts import actions as accounts
from estandarte.web.accounts.forms import name_field, password_field
from estandarte.web.league.legacy import attempting
from estandarte.web.league.pages import league_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import User
from estandarte.web.models.accounts import name_key
from estandarte.web.privacy import erasure
from estandarte.web.rejections import ActionRejected


class FarewellForm(forms.Form):
    """Asks for the password, or for the name of an account that has none."""

    def __init__(self, request: HttpRequest, user: User, data: Any) -> None:
        super().__init__(data)
        self.request, self.user = request, user
        if user.has_usable_password():
            self.fields["password"] = password_field(_("Current password"), new=False)
        else:
            self.fields["name"] = name_field(_("Type it to confirm."))

    def clean_password(self) -> None:
        # Through allauth, so that wrong guesses count towards the limit on signing in.
        credentials = {"username": self.user.name_key, "password": self.cleaned_data["password"]}
        if get_adapter().authenticate(self.request, **credentials) != self.user:
            raise forms.ValidationError(_("That is not your password."))

    def clean_name(self) -> None:
        if name_key(self.cleaned_data["name"]) != self.user.name_key:
            raise forms.ValidationError(_("That is not your name here."))


@require_safe
def what_is_stored(request: HttpRequest) -> HttpResponse:
    return render(request, "privacy/privacy.html")


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    form = FarewellForm(request, user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            erasure.delete_account(user)
        except ActionRejected as declined:
            messages.error(request, str(declined))
        else:
            logout(request)
            messages.success(request, _("Your account has been deleted."))
            return redirect("home")
    context = {
        "form": form,
        "photos": erasure.photos_of(user).count(),
        "last_administrator": erasure.is_last_administrator(user),
        "heirs": User.objects.filter(is_active=True, is_administrator=False).order_by("name_key"),
        "directed": [(league, erasure.is_alone_in(league, user)) for league in erasure.directed_alone(user)],
    }
    return render(request, "privacy/delete.html", context)


@require_POST
@login_required
def delete_photos(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    erasure.photos_of(request.user).delete()
    messages.success(request, _("Your photos have been deleted."))
    return redirect("delete_account")


@require_POST
@league_page(Access.DIRECTOR, started=False)
def delete_league(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    assert viewer.user is not None
    with attempting(viewer, request, _("The league has been deleted.")):
        erasure.delete_league(viewer.league, viewer.user)
    return redirect("delete_account")


@require_POST
@login_required
def appoint_administrator(request: HttpRequest) -> HttpResponse:
    """So that the last administrator has a way to leave."""
    accounts.require_administrator(request.user)
    heir = get_object_or_404(User, is_active=True, name_key=name_key(request.POST.get("name", "").replace("\0", "")))
    accounts.appoint_administrator(request.user, heir)
    messages.success(request, _("%(name)s now administers this site too.") % {"name": heir.name})
    return redirect("delete_account")
