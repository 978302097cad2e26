from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.web.accounts import actions as accounts
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.league.pages import league_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models.accounts import User, name_key
from estandarte.web.privacy import actions
from estandarte.web.privacy.forms import DeleteAccountForm
from estandarte.web.site.requests import signed_in_user


@require_safe
def what_is_stored(request: HttpRequest) -> HttpResponse:
    return render(request, "privacy/privacy.html")


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    form = DeleteAccountForm(request, user, request.POST if request.method == "POST" else None)

    def delete() -> None:
        actions.delete_account(user)
        logout(request)

    if answer := submit_form(request, form, delete, done=_("Your account has been deleted."), then="home"):
        return answer
    context = {
        "form": form,
        "photos": actions.photos_of(user).count(),
        "photos_version": actions.photos_version(user),
        "last_administrator": actions.is_last_administrator(user),
        "candidates": User.objects.filter(is_active=True, is_administrator=False).order_by("name_key"),
        "directed": [(league, actions.is_alone_in(league, user)) for league in actions.directed_alone(user)],
    }
    return render(request, "privacy/delete.html", context)


@require_POST
@login_required
def delete_photos(request: HttpRequest) -> HttpResponse:
    user, version, done = signed_in_user(request), sent_version(request), _("Your photos have been deleted.")
    return submit_button(request, lambda: actions.delete_photos(user, version), done=done, then="delete_account")


@require_POST
@league_page(Access.DIRECTOR, started=False)
def delete_league(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    done = _("The league has been deleted.")
    return submit_button(request, lambda: actions.delete_league(viewer.actor()), done=done, then="delete_account")


@require_POST
@login_required
def appoint_administrator(request: HttpRequest) -> HttpResponse:
    """So that the last administrator has a way to leave."""
    accounts.require_administrator(user := signed_in_user(request))
    other = get_object_or_404(User, is_active=True, name_key=name_key(request.POST.get("name", "").replace("\0", "")))
    done = _("%(name)s now administers this site too.") % {"name": other.name}
    return submit_button(
        request, lambda: accounts.set_administrator(user, other, True), done=done, then="delete_account"
    )
