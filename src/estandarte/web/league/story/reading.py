"""The chronicle's page, and the director's editor."""

from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from estandarte.narration.campaign.chronicle.article import parse
from estandarte.web.league import scenes
from estandarte.web.league.story import chronicles
from estandarte.web.league.story.chronicles import Story, closed_rounds
from estandarte.web.league.story.replay import closing_scene, leaders
from estandarte.web.league.visits import Access, Visit, league_page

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
def chronicle(request: HttpRequest, visit: Visit, round_number: int | None = None) -> HttpResponse:
    rounds = closed_rounds(visit)
    if round_number is None:
        round_number = rounds[-1] if rounds else visit.state.round
    story = Story(visit, round_number)
    if not story.close:
        return visit.page(request, "league/story/unwritten.html", round=story, rounds=rounds)
    return visit.page(
        request,
        "league/story/chronicle.html",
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
    league = story.visit.league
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
def edit(request: HttpRequest, visit: Visit, round_number: int) -> HttpResponse:
    story, page = Story(visit, round_number), visit.league.url("chronicle", round_number)
    if not story.close:
        raise Http404
    if "discard" in request.POST:
        with visit.attempt(request, _("The chronicle is the draft again.")):
            chronicles.save(visit, round_number, None, request.POST.get("version", ""))
        return redirect(page)
    shown = {"version": story.version, "headline": story.article.headline, "body": story.article.body()}
    form = ChronicleForm(request.POST or None, initial=shown)
    if form.is_valid():
        typed = form.cleaned_data
        with visit.attempt(request, _("The chronicle is published.")) as attempt:
            chronicles.save(visit, round_number, parse(typed["headline"], typed["body"]), typed["version"])
        if attempt.succeeded:
            return redirect(page)
        story = Story(visit, round_number)
        form = ChronicleForm(initial=typed | {"version": story.version})  # warned once, and nothing typed is lost
    return visit.page(request, "league/story/edit.html", round=story, form=form)
