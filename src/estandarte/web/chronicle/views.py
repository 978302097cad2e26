"""The chronicle's page, and the director's editor."""

from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from estandarte.narration.campaign.chronicle.text import parse_chronicle
from estandarte.web.chronicle import editions
from estandarte.web.chronicle.editions import Story, closed_rounds
from estandarte.web.chronicle.replay import closing_scene, leaders
from estandarte.web.league import scenes
from estandarte.web.league.legacy import attempting
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer

LONGEST_BODY = 20_000


class ChronicleForm(forms.Form):
    version = forms.CharField(widget=forms.HiddenInput)
    headline = forms.CharField(label=gettext_lazy("Headline"), max_length=160)
    body = forms.CharField(
        label=gettext_lazy("The chronicle"),
        max_length=LONGEST_BODY,
        widget=forms.Textarea,
        help_text=gettext_lazy("Leave a blank line between paragraphs. A line that starts with “# ” is a heading."),
    )

    def clean_headline(self) -> str:
        return " ".join(self.cleaned_data["headline"].split())


@require_safe
@league_page(Access.READER)
def chronicle(request: HttpRequest, viewer: LeagueViewer, round_number: int | None = None) -> HttpResponse:
    rounds = closed_rounds(viewer)
    if round_number is None:
        round_number = rounds[-1] if rounds else viewer.state.round
    story = Story(viewer, round_number)
    if not story.close:
        return render_page(request, viewer, "chronicle/unwritten.html", round=story, rounds=rounds)
    return render_page(
        request,
        viewer,
        "chronicle/chronicle.html",
        round=story,
        rounds=rounds,
        foreign=story.edition and story.edition.language != get_language(),
        map=scenes.svg(closing_scene(story)),
        leaders=leaders(story),
        testimonies=_testimonies(story),
        earlier=round_number - 1 in rounds and round_number - 1,
        later=round_number + 1 in rounds and round_number + 1,
    )


def _testimonies(story: Story) -> list[dict[str, Any]]:
    """The battles of which a player has written or taken pictures."""
    league = story.viewer.league
    stories = list(league.stories.filter(round=story.number).select_related("seat"))
    photos = list(league.photos.filter(round=story.number).select_related("seat"))
    found = []
    for battle in story.battles:
        # A correction can give a battle's number to other generals.
        words, pictures = (
            [each for each in kept if each.battle == battle.number and each.seat.general in battle.generals]
            for kept in (stories, photos)
        )
        if words or pictures:
            found.append({"battle": battle, "stories": words, "photos": pictures})
    return found


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.DIRECTOR)
def edit(request: HttpRequest, viewer: LeagueViewer, round_number: int) -> HttpResponse:
    story, page = Story(viewer, round_number), viewer.league.url("chronicle", round_number)
    if not story.close:
        raise Http404
    if "discard" in request.POST:
        with attempting(viewer, request, _("The chronicle is the draft again.")):
            editions.save(viewer, round_number, None, request.POST.get("version", ""))
        return redirect(page)
    shown = {"version": story.version, "headline": story.article.headline, "body": story.article.body()}
    form = ChronicleForm(request.POST or None, initial=shown)
    if form.is_valid():
        typed = form.cleaned_data
        with attempting(viewer, request, _("The chronicle is published.")) as attempt:
            editions.save(viewer, round_number, parse_chronicle(typed["headline"], typed["body"]), typed["version"])
        if attempt.succeeded:
            return redirect(page)
        story = Story(viewer, round_number)
        form = ChronicleForm(initial=typed | {"version": story.version})  # warned once, and nothing typed is lost
    return render_page(request, viewer, "chronicle/edit.html", round=story, form=form)
