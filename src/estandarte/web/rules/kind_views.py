"""A club's own terrains, constructions and banners. In a started league a change is announced, like any other."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from estandarte.campaign.amendments import kinds_in_use
from estandarte.campaign.features import uses_setting
from estandarte.campaign.kinds import MAX_KINDS, Kind
from estandarte.campaign.ruleset import KIND_TABLES, KindRules
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.kind_labels import kind_table_titles, new_kind_titles
from estandarte.narration.campaign.kind_names import name_of
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form, try_form, turn_back
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.rejections import ActionRejected
from estandarte.web.rules import actions
from estandarte.web.rules.editor_views import preview_change
from estandarte.web.rules.kind_forms import KindForm
from estandarte.web.rules.kind_rows import kind_rows


@require_safe
@league_page(Access.DIRECTOR, started=False)
def kinds(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    rules, new = viewer.state.rules, new_kind_titles()
    if viewer.league.game:
        del new["terrains"]  # the map is final, so nothing could be painted with it
    tables = [
        (table, title, kind_rows(rules, table), len(getattr(rules, table)) < MAX_KINDS and new.get(table))
        for table, title in kind_table_titles().items()
        if uses_setting(rules, table)
    ]
    return render_page(request, viewer, "rules/kinds.html", tables=tables)


@league_page(Access.DIRECTOR, started=False)
def edit_kind(request: HttpRequest, viewer: LeagueViewer, table: str, key: str | None = None) -> HttpResponse:
    rules, back = viewer.state.rules, viewer.league.url("kinds")
    if table not in KIND_TABLES or not uses_setting(rules, table):
        raise Http404
    if key and key not in getattr(rules, table):
        return turn_back(request, _("That row is no longer in the rules."), back)
    kind = KIND_TABLES[table].of(key) if key else None
    form = KindForm(table, kind, rules, request.POST or None)
    version = sent_version(request) if kind else actions.row_version(None)

    def save() -> None:
        actions.save_kind(viewer.actor(), table, form.key, form.row, version)

    if viewer.league.game:
        answer = try_form(request, form, lambda: _preview(request, viewer, table, form.key, form.row, version))
    else:
        answer = submit_form(request, form, save, done=_("The rules are saved."), then=f"{back}#{table}")
    return answer or render_page(
        request,
        viewer,
        "rules/kind.html",
        form=form,
        title=terms.capitalised(name_of(kind, rules).text) if kind else new_kind_titles()[table],
        version=actions.row_version(getattr(rules, table)[kind]) if kind else None,
        removable=_is_removable(kind),
        in_use=kind in kinds_in_use(viewer.state)[table],
    )


@require_POST
@league_page(Access.DIRECTOR, started=False)
def remove_kind(request: HttpRequest, viewer: LeagueViewer, table: str, key: str) -> HttpResponse:
    back, version = viewer.league.url("kinds"), sent_version(request)
    if table not in KIND_TABLES:
        raise Http404
    if not viewer.league.game:
        done = _("The rules are saved.")
        return submit_button(
            request, lambda: actions.save_kind(viewer.actor(), table, key, None, version), done=done, then=back
        )
    try:
        return _preview(request, viewer, table, key, None, version)
    except ActionRejected as rejection:
        return turn_back(request, str(rejection), back)


def _is_removable(kind: Kind | None) -> bool:
    return kind is not None and not kind.is_built_in


def _preview(
    request: HttpRequest, viewer: LeagueViewer, table: str, key: str, row: KindRules | None, version: str | None
) -> HttpResponse:
    return preview_change(request, viewer, actions.with_kind(viewer.state.rules, table, key, row, version))
