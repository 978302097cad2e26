"""The heroes' lines of a player's to-do list."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from estandarte.campaign.state import ReportStatus
from estandarte.web.battles.tally_form import claims_against
from estandarte.web.heroes.cards import CompanyCard
from estandarte.web.league.todo import Task
from estandarte.web.league.viewer import LeagueViewer


def unfilled_sides(viewer: LeagueViewer) -> Iterator[Task]:
    state = viewer.state
    for battle in state.battles_in_order():
        if not (viewer.me in battle.generals and battle.report and battle.result.played):
            continue
        if battle.report.status is ReportStatus.UNANSWERED and battle.report.author != viewer.me:
            continue  # confirming asks for the same things
        url = viewer.league.url("battle", state.round, battle.number) + "#after"
        opponent = {"opponent": viewer.voice.general(battle.opponent_of(viewer.me))}
        tally = state.aftermaths[battle.number].account(viewer.me).tally
        if claims_against(state, battle, viewer.me):
            yield Task(_("%(opponent)s claims one of your items") % opponent, url, _("Answer"), viewer.deadline)
        elif state.companies[viewer.me].fighters and not (tally and tally.feat):
            text = _("Give the feat of your game against %(opponent)s") % opponent
            yield Task(text, url, _("Fill in"), viewer.deadline, optional=tally is not None)


def choices(viewer: LeagueViewer) -> Iterator[Task]:
    if not (viewer.general and viewer.general.active and (company := CompanyCard(viewer, viewer.me)).in_season):
        return

    def choice(text: str, url: str) -> Task:
        return Task(text, url, _("Choose"), optional=True)

    for banner in viewer.state.banners_of(viewer.me):
        if banner.id not in company.record.armies:
            text = _("Write a list for your %(banner)s") % {"banner": viewer.voice.banner(banner.id)}
            yield Task(text, viewer.league.url("edit_army", viewer.me, banner.number), _("Write it"), optional=True)
    if company.must_choose_quest:
        text = _("Your quest is complete: choose the next") if company.quest_is_complete else _("Choose your quest")
        yield choice(text, f"{company.url}#quest")
    for card in company.cards(company.record.in_order()):
        name = {"name": card.fighter.name}
        if card.may_make_permanent:
            yield choice(_("Pick a permanent reward for %(name)s") % name, card.url)
        elif card.on_sale:
            yield choice(_("Spend the feats of %(name)s on an achievement") % name, card.url)
        elif card.must_activate and card.fighter in company.serving:
            yield choice(_("Pick the reward that %(name)s will use in the next battle") % name, card.url)
