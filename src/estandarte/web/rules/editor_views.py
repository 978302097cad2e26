"""Editing a league's rules: at once before the start, and afterwards by announcing a change."""

from typing import Any, NamedTuple

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from estandarte.campaign import amendments
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import IN_SEASON, Amendment, AmendmentStatus, Phase, State
from estandarte.formats.errors import BadInput
from estandarte.formats.rulesets import read_ruleset, write_ruleset
from estandarte.narration.campaign import ruleset_labels
from estandarte.web.league.legacy import attempting, sitting, submit_command
from estandarte.web.league.locked import require_unstarted
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.store import rules_of, set_rules
from estandarte.web.league.uploads import UploadForm
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.rejections import ActionRejected
from estandarte.web.rules.forms import AnnouncementForm, TableForm, TopicForm
from estandarte.web.signup import actions as signup
from estandarte.web.site.requests import download
from estandarte.web.versions import version_of


class Notice(NamedTuple):
    amendment: Amendment
    differences: list[ruleset_labels.RuleDifference]
    consequences: list[str]


def published(state: State) -> dict[str, Any]:
    """For `setup/_published.html`, on the rules page."""

    def notice(amendment: Amendment) -> Notice:
        rules = amendment.before, amendment.after
        return Notice(amendment, ruleset_labels.differences(*rules), ruleset_labels.consequences(*rules))

    made = (each for each in state.amendments.values() if each.status is AmendmentStatus.IN_FORCE)
    return {
        "announced": [notice(amendment) for amendment in amendments.announced(state)],
        "enacted": [notice(each) for each in sorted(made, key=lambda each: -each.round) if each.before != each.after],
        "differences": ruleset_labels.differences(Ruleset(), state.rules),
    }


@require_safe
@league_page(Access.READER, started=False)
def export_rules(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return download(write_ruleset(viewer.state.rules), f"{viewer.league.slug}-rules.json", "application/json")


@league_page(Access.DIRECTOR, started=False)
def edit_rules(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    """The list of topics, and the ways to replace all the rules at once."""
    if "defaults" in request.POST:
        return _preview(request, viewer, Ruleset())
    form = UploadForm(read_ruleset, request)
    if form.is_valid():
        return _preview(request, viewer, read_ruleset(form.content))
    changed = [name for name, *_cell in amendments.changes(Ruleset(), viewer.state.rules)]
    return render_page(
        request,
        viewer,
        "rules/editor.html",
        form=form,
        topics=[
            (key, topic.title, any(name in topic.labels for name in changed))
            for key, topic in ruleset_labels.topics().items()
        ],
        tables=[(key, title, key in changed) for key, title in ruleset_labels.table_titles().items()],
        open=viewer.state.phase in (Phase.MUSTER, *IN_SEASON),
        **published(viewer.state),
    )


@league_page(Access.DIRECTOR, started=False)
def edit_topic(request: HttpRequest, viewer: LeagueViewer, topic: str) -> HttpResponse:
    rules, data = viewer.state.rules, request.POST if request.method == "POST" else None
    form: TopicForm | TableForm
    if found := ruleset_labels.topics().get(topic):
        form, title, template = TopicForm(found, rules, data), found.title, "rules/rule_figures.html"
    elif topic in ruleset_labels.table_titles():
        in_use = sorted(amendments.rows_in_use(viewer.state).get(topic, ()))
        form, title, template = (
            TableForm(topic, rules, data, in_use),
            ruleset_labels.table_titles()[topic],
            "rules/rule_table.html",
        )
    else:
        raise Http404
    names = found.labels if found else [topic]
    seen = version_of([getattr(rules, name) for name in names])
    if data and data.get("seen") != seen:
        messages.error(request, _("These rules have changed since you opened the page. Check them and send it again."))
    elif form.is_valid():
        proposed = form.applied_to(rules)
        if viewer.league.game:
            return _preview(request, viewer, proposed)
        with attempting(viewer, request, _("The rules are saved.")):
            _replace(viewer, proposed, version_of(rules))
        return redirect(viewer.league.url("edit_rules"))
    due = [each.round for each in amendments.announced(viewer.state) if _touches(each, list(names))]
    return render_page(request, viewer, template, form=form, title=title, seen=seen, due=min(due, default=None))


def _touches(amendment: Amendment, names: list[str]) -> bool:
    return any(setting[0] in names for setting in amendments.changes(amendment.before, amendment.after))


def _preview(
    request: HttpRequest, viewer: LeagueViewer, proposed: Ruleset, form: AnnouncementForm | None = None
) -> HttpResponse:
    rules = viewer.state.rules
    if proposed == rules:
        messages.info(request, _("Those are the rules already in force."))
        return redirect(viewer.league.url("edit_rules"))
    return render_page(
        request,
        viewer,
        "rules/rule_preview.html",
        differences=ruleset_labels.differences(rules, proposed),
        consequences=ruleset_labels.consequences(rules, proposed) if viewer.league.game else [],
        proposed=write_ruleset(proposed).decode(),
        seen=version_of(rules),
        form=form or AnnouncementForm(initial={"round": viewer.state.round + 1}),
    )


@require_POST
@league_page(Access.DIRECTOR, started=False)
def adopt_rules(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    league, seen = viewer.league, request.POST.get("seen", "")
    try:
        proposed = read_ruleset(request.POST.get("proposed", "").encode())
    except BadInput as fault:
        messages.error(request, str(fault))
        return redirect(league.url("edit_rules"))
    if not league.game:
        with attempting(viewer, request, _("The rules are saved.")) as attempt:
            _replace(viewer, proposed, seen)
        return redirect(league.url("edit_rules")) if attempt.succeeded else _preview(request, viewer, proposed)
    if (form := AnnouncementForm(request.POST)).is_valid():
        with (
            attempting(viewer, request, _("The change is announced.")) as attempt,
            sitting(league, viewer.user) as table,
        ):
            _require_seen(table.state.rules, seen)
            table.require_time()
            table.submit(amendments.AmendRules(form.cleaned_data["round"], proposed, form.cleaned_data["note"]))
        if attempt.succeeded:
            return redirect(league.url("rules"))
    return _preview(request, viewer, proposed, form)


def _replace(viewer: LeagueViewer, proposed: Ruleset, seen: str) -> None:
    with signup.locked(viewer.league) as league:
        require_unstarted(league)
        if (rules := rules_of(league)) != proposed:
            _require_seen(rules, seen)
            set_rules(league, proposed)
            league.save(update_fields=["ruleset"])


def _require_seen(rules: Ruleset, seen: str) -> None:
    if version_of(rules) != seen:
        raise ActionRejected(_("These rules have changed since you opened the page. Check them and send it again."))


@require_POST
@league_page(Access.DIRECTOR)
def withdraw_change(request: HttpRequest, viewer: LeagueViewer, number: int) -> HttpResponse:
    submit_command(viewer, request, amendments.WithdrawAmendment(number), _("The change is withdrawn."))
    return redirect(viewer.league.url("rules"))
