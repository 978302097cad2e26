"""The rules editor. In a started league each change passes through a preview, from which it is announced."""

from collections.abc import Collection
from functools import partial

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from estandarte.campaign import amendments
from estandarte.campaign.conflicts import check_settings
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import IN_SEASON, Amendment, Phase
from estandarte.formats.errors import BadInput
from estandarte.formats.rulesets import read_ruleset, write_ruleset
from estandarte.narration.campaign import ruleset_labels
from estandarte.narration.campaign.amendments import rule_changes
from estandarte.refusal import Refusal
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form, try_form, turn_back
from estandarte.web.league.citations import rejection_of
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.uploads import UploadForm
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.rejections import ActionRejected
from estandarte.web.rules import actions
from estandarte.web.rules.forms import AnnouncementForm, TableForm, TopicForm
from estandarte.web.rules.wound_table import require_reachable_rows, shadowed_rows


@league_page(Access.DIRECTOR, started=False)
def edit_rules(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    """The list of topics, and the ways to replace all the rules at once."""
    if "defaults" in request.POST:
        try:
            return preview_change(request, viewer, _possible(viewer, viewer.usual_rules))
        except ActionRejected as rejection:
            return turn_back(request, str(rejection), viewer.league.url("edit_rules"))
    form = UploadForm(read_ruleset, request)
    if preview := try_form(
        request, form, lambda: preview_change(request, viewer, _possible(viewer, read_ruleset(form.content)))
    ):
        return preview
    rules, main = viewer.state.rules, ruleset_labels.main_topics()
    changed = [name for name, *_cell in amendments.changes(viewer.usual_rules, rules)]
    topics = [
        (key, topic.title, any(name in topic.labels for name in changed)) for key, topic in _topics(viewer).items()
    ]
    return render_page(
        request,
        viewer,
        "rules/editor.html",
        form=form,
        main_topics=[topic for topic in topics if topic[0] in main],
        topics=[topic for topic in topics if topic[0] not in main],
        tables=[(key, title, key in changed) for key, title in ruleset_labels.tables_in_use(rules).items()],
        open=viewer.state.phase in (Phase.MUSTER, *IN_SEASON),
        **rule_changes(viewer.state, viewer.usual_rules)._asdict(),
    )


@league_page(Access.DIRECTOR, started=False)
def edit_topic(request: HttpRequest, viewer: LeagueViewer, topic: str) -> HttpResponse:
    rules, version = viewer.state.rules, sent_version(request)
    form: TopicForm | TableForm
    if found := _topics(viewer).get(topic):
        fixed = amendments.FIXED_ONCE_STARTED if viewer.league.game else ()
        form = TopicForm(found, rules, request.POST or None, fixed)
    elif topic in ruleset_labels.tables_in_use(rules):
        form = TableForm(topic, rules, request.POST or None, amendments.rows_in_use(viewer.state).get(topic, ()))
    else:
        raise Http404

    def save() -> None:
        actions.save_rules(
            viewer.actor(), require_reachable_rows(viewer.state, form.applied_to(rules)), version, form.names
        )

    def preview() -> HttpResponse:
        actions.require_rules_version(version, rules, form.names)
        return preview_change(
            request, viewer, _possible(viewer, require_reachable_rows(viewer.state, form.applied_to(rules)))
        )

    if viewer.league.game:
        answer = try_form(request, form, preview)
    else:
        answer = submit_form(request, form, save, done=_("The rules are saved."), then=viewer.league.url("edit_rules"))
    due = [each.round for each in amendments.announced(viewer.state) if _touches(each, form.names)]
    context = {"form": form, "version": actions.rules_version(rules, form.names), "due": min(due, default=None)}
    return answer or render_page(request, viewer, form.page_template, **context)


def _topics(viewer: LeagueViewer) -> dict[str, ruleset_labels.SettingTopic]:
    topics = ruleset_labels.topics_in_use(viewer.state.rules, teams=bool(viewer.teams))
    if viewer.league.game:
        del topics["mode"]  # it cannot be amended
    return topics


def _possible(viewer: LeagueViewer, proposed: Ruleset) -> Ruleset:
    """Say so before the preview if the change is sure to be refused. Changes already announced count too."""
    state = viewer.state
    try:
        if viewer.league.game:
            amendments.require_changeable(state.rules, proposed)
        announced = amendments.rules_in(state, amendments.last_round(state))
        plain: dict[amendments.Setting, object] = {
            setting: value for setting, value in amendments.changes(state.rules, proposed).items() if len(setting) == 1
        }
        check_settings(amendments.changed(announced, plain), state.board)
    except Refusal as refusal:
        raise rejection_of(refusal, viewer.voice) from refusal
    return proposed


def _touches(amendment: Amendment, names: Collection[str]) -> bool:
    return any(setting[0] in names for setting in amendments.changes(amendment.before, amendment.after))


def preview_change(
    request: HttpRequest, viewer: LeagueViewer, proposed: Ruleset, form: forms.Form | None = None
) -> HttpResponse:
    rules = viewer.state.rules
    if proposed == rules:
        return turn_back(request, _("Those are the rules already in force."), viewer.league.url("edit_rules"))
    if form is None and viewer.league.game:
        form = AnnouncementForm(initial={"round": viewer.state.round + 1})
    return render_page(
        request,
        viewer,
        "rules/rule_preview.html",
        differences=ruleset_labels.differences(rules, proposed),
        consequences=ruleset_labels.consequences(rules, proposed) if viewer.league.game else [],
        shadowed=shadowed_rows(viewer.state, proposed),
        proposed=write_ruleset(proposed).decode(),
        version=actions.rules_version(rules),
        form=form,
    )


@require_POST
@league_page(Access.DIRECTOR, started=False)
def adopt_rules(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    league, version = viewer.league, sent_version(request)
    try:
        proposed = read_ruleset(request.POST.get("proposed", "").encode())
    except BadInput as fault:
        return turn_back(request, str(fault), league.url("edit_rules"))
    form = AnnouncementForm(request.POST) if league.game else forms.Form(request.POST)

    def announce() -> None:
        actions.announce_change(
            viewer.actor(), proposed, form.cleaned_data["round"], form.cleaned_data["note"], version
        )

    if league.game:
        answer = submit_form(request, form, announce, done=_("The change is announced."), then=league.url("rules"))
    else:
        save = partial(actions.save_rules, viewer.actor(), proposed, version)
        answer = submit_form(request, form, save, done=_("The rules are saved."), then=league.url("edit_rules"))
    return answer or preview_change(request, viewer, proposed, form)


@require_POST
@league_page(Access.DIRECTOR)
def withdraw_change(request: HttpRequest, viewer: LeagueViewer, number: int) -> HttpResponse:
    withdraw = partial(actions.withdraw_change, viewer.actor(), number)
    return submit_button(request, withdraw, done=_("The change is withdrawn."), then=viewer.league.url("rules"))
