"""The notice board, and the director's editor for what is on it."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form, try_form
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import BoardItem
from estandarte.web.own_words import actions, board
from estandarte.web.own_words.forms import ItemForm

Kind = BoardItem.Kind
ANNOUNCEMENTS_ON_A_PAGE = 15


@require_safe
@league_page(Access.READER, started=False)
def notice_board(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    announcements = Paginator(board.announcements(viewer), ANNOUNCEMENTS_ON_A_PAGE).get_page(request.GET.get("page"))
    places = board.pages_and_links(viewer).defer("text")
    return render_page(
        request,
        viewer,
        "own_words/board.html",
        announcements=announcements,
        pages_and_links=places,
        events=board.events(viewer),
    )


@require_safe
@league_page(Access.READER, started=False)
def board_item(request: HttpRequest, viewer: LeagueViewer, number: int) -> HttpResponse:
    item = get_object_or_404(board.items(viewer).exclude(kind=Kind.LINK), number=number)
    return render_page(request, viewer, "own_words/item.html", item=item)


@require_safe
@league_page(Access.DIRECTOR, started=False)
def desk(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return render_page(
        request,
        viewer,
        "own_words/desk.html",
        items=board.items(viewer).defer("text").reverse(),
        events=board.events(viewer),
    )


@league_page(Access.DIRECTOR, started=False)
def add_item(request: HttpRequest, viewer: LeagueViewer, kind: Kind) -> HttpResponse:
    return _editor(request, viewer, kind, None)


@league_page(Access.DIRECTOR, started=False)
def edit_item(request: HttpRequest, viewer: LeagueViewer, number: int) -> HttpResponse:
    item = get_object_or_404(board.items(viewer), number=number)
    return _editor(request, viewer, Kind(item.kind), item)


def _editor(request: HttpRequest, viewer: LeagueViewer, kind: Kind, item: BoardItem | None) -> HttpResponse:
    form = ItemForm(kind, item, request.POST or None)

    def page(preview: actions.Content | None = None) -> HttpResponse:
        shown = {"kind": kind, "item": item, "preview": preview, "version": item and actions.item_version(item)}
        return render_page(request, viewer, "own_words/item_editor.html", form=form, **shown)

    def save() -> BoardItem:
        if item:
            return actions.edit_item(viewer.actor(), item.number, form.content, sent_version(request))
        return actions.add_item(viewer.actor(), kind, form.content, send=form.cleaned_data.get("send", False))

    def address(saved: BoardItem) -> str:
        return viewer.league.url("board_item", saved.number) if kind is Kind.PAGE else viewer.league.url("notice_board")

    if "preview" in request.POST:
        return try_form(request, form, lambda: page(form.content)) or page()
    return submit_form(request, form, save, done=_("It is on the notice board."), then=address) or page()


@require_POST
@league_page(Access.DIRECTOR, started=False)
def remove_item(request: HttpRequest, viewer: LeagueViewer, number: int) -> HttpResponse:
    return submit_button(
        request,
        lambda: actions.remove_item(viewer.actor(), number, sent_version(request)),
        done=_("It is off the notice board."),
        then=viewer.league.url("direct_board"),
    )
