"""Where a director replaces or annotates a rule's text."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from estandarte.narration.campaign.rulebook import rulebook
from estandarte.narration.campaign.rulebook.article import Article
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form, try_form
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import RuleText
from estandarte.web.own_words import actions
from estandarte.web.own_words.forms import RuleTextForm


def _article(viewer: LeagueViewer, rule: str) -> Article:
    for chapter in rulebook(viewer.state.rules, viewer.state.board.shape, teams=bool(viewer.teams)):
        for article in chapter.articles:
            if article.rule == rule:
                return article
    raise Http404


@league_page(Access.DIRECTOR, started=False)
def write_on_rule(request: HttpRequest, viewer: LeagueViewer, rule: str) -> HttpResponse:
    article, held = _article(viewer, rule), viewer.rule_texts.get(rule)
    initial = {"text": held.text, "use": "replace" if held.replaces else "note"} if held else None
    form = RuleTextForm(request.POST or None, initial=initial)

    def page(preview: RuleText | None = None) -> HttpResponse:
        shown = {"article": article, "held": held, "preview": preview, "version": actions.rule_text_version(held)}
        return render_page(request, viewer, "own_words/rule_editor.html", form=form, **shown)

    def save() -> None:
        text, version = form.cleaned_data["text"], sent_version(request)
        actions.write_on_rule(viewer.actor(), article.rule, text, replaces=form.replaces, version=version)

    if "preview" in request.POST:
        answer = try_form(request, form, lambda: page(RuleText(text=form.cleaned_data["text"], replaces=form.replaces)))
    else:
        answer = submit_form(request, form, save, done=_("Saved."), then=f"{viewer.league.url('rules')}#{rule}")
    return answer or page()


@require_POST
@league_page(Access.DIRECTOR, started=False)
def restore_rule(request: HttpRequest, viewer: LeagueViewer, rule: str) -> HttpResponse:
    article = _article(viewer, rule)
    return submit_button(
        request,
        lambda: actions.write_on_rule(viewer.actor(), article.rule, "", version=sent_version(request)),
        done=_("The rule reads as it did at first."),
        then=f"{viewer.league.url('rules')}#{rule}",
    )
