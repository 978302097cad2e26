from allauth.account.views import SignupView
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from estandarte.web.accounts import first, resets
from estandarte.web.accounts.adapter import PASSWORD_CHANGED
from estandarte.web.accounts.forms import ProfileForm, ResetForm, SignUpForm
from estandarte.web.accounts.names import name_taken
from estandarte.web.models import User
from estandarte.web.site.errors import error_page

PASSWORDS = "django.contrib.auth.backends.ModelBackend"


class SignUp(SignupView):  # type: ignore[misc]
    def form_valid(self, form: SignUpForm) -> HttpResponse:
        try:
            response: HttpResponse = super().form_valid(form)
        except IntegrityError:  # the name was taken while the password was being hashed
            form.add_error("username", name_taken())
            response = self.form_invalid(form)
        return response


@login_required
def account(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form = ProfileForm(request.user, request.POST or None)
    if form.is_valid():
        form.save()
        messages.success(request, _("Your details have been saved."))
        return redirect("account")
    return render(request, "accounts/account.html", {"form": form})


@never_cache
def first_administrator(request: HttpRequest, token: str) -> HttpResponse:
    if not first.is_open(token):
        return _spent(request, _("If the site has no administrator yet, start the server again for a new link."))
    form = None if request.user.is_authenticated else SignUpForm(request.POST or None)
    if request.method == "POST" and (form is None or form.is_valid()):
        if form is not None:
            login(request, form.save(request), PASSWORDS)
        assert isinstance(request.user, User)
        if first.claim(token, request.user):
            messages.success(request, _("You are now this site’s administrator."))
        return redirect("home")
    return render(request, "accounts/first.html", {"form": form})


@login_required
def people(request: HttpRequest) -> HttpResponse:
    _administrator(request)
    return render(request, "accounts/people.html", {"people": User.objects.filter(is_active=True).order_by("name_key")})


@never_cache
@login_required
def issue_reset_link(request: HttpRequest, pk: int) -> HttpResponse:
    administrator = _administrator(request)
    person = get_object_or_404(User, pk=pk, is_active=True)
    link = resets.issue(person, administrator) if request.method == "POST" else None
    return render(request, "accounts/reset_link.html", {"person": person, "link": link, "hours": resets.VALID_HOURS})


@never_cache
def use_reset_link(request: HttpRequest, token: str) -> HttpResponse:
    if reset := resets.find(token):
        form = ResetForm(request.POST or None)
        if not form.is_valid():
            return render(request, "accounts/reset.html", {"form": form, "reset": reset})
        if user := resets.use(token, form.cleaned_data["password"]):
            login(request, user, PASSWORDS)
            messages.success(request, str(PASSWORD_CHANGED))
            return redirect("home")
    return _spent(request, _("It has been used, or it has expired. Ask the administrator for another."))


def _administrator(request: HttpRequest) -> User:
    if isinstance(request.user, User) and request.user.is_administrator:
        return request.user
    raise PermissionDenied(_("Only the site’s administrator can open this page."))


def _spent(request: HttpRequest, advice: str) -> HttpResponse:
    return error_page(request, 410, _("This link no longer works"), advice)
