"""The heroes' lines of a player's to-do list."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from estandarte.campaign.heroes.armies import armies_of
from estandarte.web.heroes.battle_lists import unlike_any_banner
from estandarte.web.heroes.cards import CompanyCard
from estandarte.web.league.todo import Task
from estandarte.web.league.viewer import LeagueViewer


def choices(viewer: LeagueViewer) -> Iterator[Task]:
    if not (viewer.general and viewer.general.active and (company := CompanyCard(viewer, viewer.me)).in_season):
        return

    def choice(text: str, url: str) -> Task:
        return Task(text, url, _("Choose"), optional=True)

    for banner in armies_of(viewer.state, viewer.me) if viewer.state.rules.has_lists else ():
        if banner.id not in company.record.armies:
            text = _("Write a list for your %(banner)s") % {"banner": viewer.voice.banner(banner.id)}
            yield Task(text, viewer.league.url("edit_army", viewer.me, banner.number), _("Write it"), optional=True)
    for contingent, url in unlike_any_banner(viewer, viewer.me) if viewer.state.rules.has_lists else ():
        if company.serving and contingent.limit and not contingent.written:
            text = _("Write a list of %(points)s points for your battle") % {"points": f"{contingent.limit:g}"}
            yield Task(text, url, _("Write it"), optional=True)
    if company.must_choose_quest:
        text = _("Your quest is complete: choose the next") if company.quest_is_complete else _("Choose your quest")
        yield choice(text, f"{company.url}#quest")
    for card in company.cards(company.record.in_order()):
        name = {"name": card.fighter.name}
        if card.may_make_permanent:
            yield choice(_("Pick a permanent reward for %(name)s") % name, card.url)
        elif card.on_sale:
            yield choice(_("Spend the feats of %(name)s on an achievement") % name, card.url)
        elif card.fighter.must_activate and card.fighter in company.serving:
            yield choice(_("Pick the reward that %(name)s will use in the next battle") % name, card.url)
