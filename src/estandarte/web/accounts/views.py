from allauth.account.views import SignupView
from django import forms
from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from estandarte.web.accounts import actions, first_link, site_log
from estandarte.web.accounts.adapter import PASSWORD_CHANGED
from estandarte.web.accounts.forms import ProfileForm, ResetPasswordForm, SignUpForm
from estandarte.web.accounts.names import NAME_TAKEN
from estandarte.web.forms.double_taps import make_secret_once
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.models import User
from estandarte.web.site.errors import error_page
from estandarte.web.site.requests import signed_in_user

PASSWORD_BACKEND = "django.contrib.auth.backends.ModelBackend"


class SignUp(SignupView):  # type: ignore[misc]
    def form_valid(self, form: SignUpForm) -> HttpResponse:
        try:
            response: HttpResponse = super().form_valid(form)
        except IntegrityError:  # the name was taken while the password was being hashed
            form.add_error("username", NAME_TAKEN)
            response = self.form_invalid(form)
        return response


@login_required
def account(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    form = ProfileForm(user, request.POST or None)
    return submit_form(
        request,
        form,
        lambda: actions.save_profile(user, **form.cleaned_data, version=sent_version(request)),
        done=_("Your details have been saved."),
        then="account",
    ) or render(request, "accounts/account.html", {"form": form, "version": actions.profile_version(user)})


@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    response = redirect(back if is_ours else "home")
    if (language := request.POST.get("language", "")) in dict(settings.LANGUAGES):
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME,
            language,
            max_age=settings.LANGUAGE_COOKIE_AGE,
            secure=request.is_secure(),
            samesite="Lax",
        )
        if request.user.is_authenticated:
            actions.set_language(request.user, language)
    return response


@never_cache
def first_administrator(request: HttpRequest, token: str) -> HttpResponse:
    if not first_link.is_open(token):
        return _spent_link(request, _("If the site has no administrator yet, start the server again for a new link."))
    sent = request.POST if request.method == "POST" else None
    form = forms.Form(sent) if request.user.is_authenticated else SignUpForm(sent)

    def claim() -> None:
        if isinstance(form, SignUpForm):
            login(request, form.save(request), PASSWORD_BACKEND)
        actions.become_first_administrator(signed_in_user(request), token)

    answer = submit_form(request, form, claim, done=_("You are now this site’s administrator."), then="home")
    return answer or render(request, "accounts/first.html", {"form": form})


@login_required
def people(request: HttpRequest) -> HttpResponse:
    actions.require_administrator(signed_in_user(request))
    everyone = User.objects.filter(is_active=True).order_by("name_key")
    return render(request, "accounts/people.html", {"people": everyone, "site_log": site_log.latest()})


@require_POST
@login_required
def set_administrator(request: HttpRequest, pk: int) -> HttpResponse:
    actions.require_administrator(administrator := signed_in_user(request))
    person, appointed = get_object_or_404(User, pk=pk, is_active=True), request.POST.get("administrator") == "yes"
    done = _("%(name)s now administers this site too.") if appointed else _("%(name)s no longer administers this site.")
    return submit_button(
        request,
        lambda: actions.set_administrator(administrator, person, appointed),
        done=done % {"name": person.name},
        then="people",
    )


@never_cache
@login_required
def issue_reset_link(request: HttpRequest, pk: int) -> HttpResponse:
    actions.require_administrator(administrator := signed_in_user(request))
    person, link = get_object_or_404(User, pk=pk, is_active=True), ""
    if request.method == "POST":
        token = make_secret_once(request, lambda token: actions.issue_reset_link(person, administrator, token))
        link = reverse("use_reset_link", args=[token])
    context = {"person": person, "link": link, "hours": actions.RESET_LINK_HOURS}
    return render(request, "accounts/reset_link.html", context)


@never_cache
def use_reset_link(request: HttpRequest, token: str) -> HttpResponse:
    if (reset := actions.find_reset(token)) is None:
        return _spent_link(request, _("It has been used, or it has expired. Ask the administrator for another."))
    form = ResetPasswordForm(request.POST or None)
    return submit_form(
        request,
        form,
        lambda: login(request, actions.use_reset_link(token, form.cleaned_data["password"]), PASSWORD_BACKEND),
        done=str(PASSWORD_CHANGED),
        then="home",
    ) or render(request, "accounts/reset.html", {"form": form, "reset": reset})


def _spent_link(request: HttpRequest, advice: str) -> HttpResponse:
    return error_page(request, 410, _("This link no longer works"), advice)
