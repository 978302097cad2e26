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
from estandarte.narration.campaign import settings as words
from estandarte.web.league import muster
from estandarte.web.league.service import Declined, sitting
from estandarte.web.league.setup.pages import download, stamp
from estandarte.web.league.setup.rule_forms import AnnouncementForm, TableForm, TopicForm
from estandarte.web.league.setup.uploads import UploadForm
from estandarte.web.league.visits import Access, Visit, league_page


class Notice(NamedTuple):
    amendment: Amendment
    differences: list[words.Difference]
    consequences: list[str]


def published(state: State) -> dict[str, Any]:
    """For `setup/_published.html`, on the rules page."""

    def notice(amendment: Amendment) -> Notice:
        rules = amendment.before, amendment.after
        return Notice(amendment, words.differences(*rules), words.consequences(*rules))

    made = (each for each in state.amendments.values() if each.status is AmendmentStatus.IN_FORCE)
    return {
        "announced": [notice(amendment) for amendment in amendments.announced(state)],
        "enacted": [notice(each) for each in sorted(made, key=lambda each: -each.round) if each.before != each.after],
        "differences": words.differences(Ruleset(), state.rules),
    }


@require_safe
@league_page(Access.READER, started=False)
def export_rules(request: HttpRequest, visit: Visit) -> HttpResponse:
    return download(write_ruleset(visit.state.rules), f"{visit.league.slug}-rules.json", "application/json")


@league_page(Access.DIRECTOR, started=False)
def edit_rules(request: HttpRequest, visit: Visit) -> HttpResponse:
    """The list of topics, and the ways to replace all the rules at once."""
    if "defaults" in request.POST:
        return _preview(request, visit, Ruleset())
    form = UploadForm(read_ruleset, request)
    if form.is_valid():
        return _preview(request, visit, read_ruleset(form.content))
    changed = [name for name, *_cell in amendments.changes(Ruleset(), visit.state.rules)]
    return visit.page(
        request,
        "league/setup/rules.html",
        form=form,
        topics=[
            (key, topic.title, any(name in topic.labels for name in changed)) for key, topic in words.topics().items()
        ],
        tables=[(key, title, key in changed) for key, title in words.tables().items()],
        open=visit.state.phase in (Phase.MUSTER, *IN_SEASON),
        **published(visit.state),
    )


@league_page(Access.DIRECTOR, started=False)
def edit_topic(request: HttpRequest, visit: Visit, topic: str) -> HttpResponse:
    rules, data = visit.state.rules, request.POST if request.method == "POST" else None
    form: TopicForm | TableForm
    if found := words.topics().get(topic):
        form, title, template = TopicForm(found, rules, data), found.title, "league/setup/rule_figures.html"
    elif topic in words.tables():
        in_use = sorted(amendments.rows_in_use(visit.state).get(topic, ()))
        form, title, template = (
            TableForm(topic, rules, data, in_use),
            words.tables()[topic],
            "league/setup/rule_table.html",
        )
    else:
        raise Http404
    names = found.labels if found else [topic]
    seen = stamp([getattr(rules, name) for name in names])
    if data and data.get("seen") != seen:
        messages.error(request, _("These rules have changed since you opened the page. Check them and send it again."))
    elif form.is_valid():
        proposed = form.applied_to(rules)
        if visit.league.game:
            return _preview(request, visit, proposed)
        with visit.attempt(request, _("The rules are saved.")):
            _replace(visit, proposed, stamp(rules))
        return redirect(visit.league.url("edit_rules"))
    due = [each.round for each in amendments.announced(visit.state) if _touches(each, list(names))]
    return visit.page(request, template, form=form, title=title, seen=seen, due=min(due, default=None))


def _touches(amendment: Amendment, names: list[str]) -> bool:
    return any(setting[0] in names for setting in amendments.changes(amendment.before, amendment.after))


def _preview(
    request: HttpRequest, visit: Visit, proposed: Ruleset, form: AnnouncementForm | None = None
) -> HttpResponse:
    rules = visit.state.rules
    if proposed == rules:
        messages.info(request, _("Those are the rules already in force."))
        return redirect(visit.league.url("edit_rules"))
    return visit.page(
        request,
        "league/setup/rule_preview.html",
        differences=words.differences(rules, proposed),
        consequences=words.consequences(rules, proposed) if visit.league.game else [],
        proposed=write_ruleset(proposed).decode(),
        seen=stamp(rules),
        form=form or AnnouncementForm(initial={"round": visit.state.round + 1}),
    )


@require_POST
@league_page(Access.DIRECTOR, started=False)
def adopt_rules(request: HttpRequest, visit: Visit) -> HttpResponse:
    league, seen = visit.league, request.POST.get("seen", "")
    try:
        proposed = read_ruleset(request.POST.get("proposed", "").encode())
    except BadInput as fault:
        messages.error(request, str(fault))
        return redirect(league.url("edit_rules"))
    if not league.game:
        with visit.attempt(request, _("The rules are saved.")) as attempt:
            _replace(visit, proposed, seen)
        return redirect(league.url("edit_rules")) if attempt.succeeded else _preview(request, visit, proposed)
    if (form := AnnouncementForm(request.POST)).is_valid():
        with visit.attempt(request, _("The change is announced.")) as attempt, sitting(league, visit.user) as table:
            _require_seen(table.state.rules, seen)
            table.require_time()
            table.submit(amendments.AmendRules(form.cleaned_data["round"], proposed, form.cleaned_data["note"]))
        if attempt.succeeded:
            return redirect(league.url("rules"))
    return _preview(request, visit, proposed, form)


def _replace(visit: Visit, proposed: Ruleset, seen: str) -> None:
    with muster.locked(visit.league) as league:
        muster.require_unstarted(league)
        if (rules := muster.rules_of(league)) != proposed:
            _require_seen(rules, seen)
            muster.set_rules(league, proposed)
            league.save(update_fields=["ruleset"])


def _require_seen(rules: Ruleset, seen: str) -> None:
    if stamp(rules) != seen:
        raise Declined(_("These rules have changed since you opened the page. Check them and send it again."))


@require_POST
@league_page(Access.DIRECTOR)
def withdraw_change(request: HttpRequest, visit: Visit, number: int) -> HttpResponse:
    visit.submit(request, amendments.WithdrawAmendment(number), _("The change is withdrawn."))
    return redirect(visit.league.url("rules"))
