from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from estandarte.web.comments import actions
from estandarte.web.comments.forms import CommentForm
from estandarte.web.comments.threads import address
from estandarte.web.forms.sent import sent_form
from estandarte.web.forms.submitting import submit_button
from estandarte.web.league.pages import league_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer


@require_POST
@league_page(Access.MEMBER)
def comment(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    form = CommentForm(request.POST)
    return submit_button(
        request,
        lambda: actions.add_comment(viewer.actor(), round_number, number, form.cleaned_data["comment"]),
        form=form,
        then=address(viewer.league, round_number, number),
    )


@require_POST
@league_page(Access.MEMBER)
def delete_comment(request: HttpRequest, viewer: LeagueViewer, comment_id: int) -> HttpResponse:
    back = sent_form(request).page or viewer.league.url("battles")
    return submit_button(
        request, lambda: actions.delete_comment(viewer.actor(), comment_id), done=_("Deleted."), then=back
    )
