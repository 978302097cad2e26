"""A general's list for one battle, as the pages and the API show it."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass

from django.utils.translation import gettext as _

from estandarte.campaign.heroes import armies
from estandarte.campaign.heroes.battle_lists import Contingent, contributors
from estandarte.campaign.kinds import BannerTrait
from estandarte.campaign.state import Battle
from estandarte.web.heroes.cards import CompanyCard, ListCard
from estandarte.web.league.viewer import LeagueViewer


@dataclass(frozen=True)
class BattleListCard(ListCard):
    """Until one is written it holds the banner's list, which is then what fights."""

    contingent: Contingent
    first_round: int  # its notes stay there if the battle is postponed
    key: str  # of its `ArmyNotes`
    url: str  # of its editor

    @property
    def is_written(self) -> bool:
        return bool(self.contingent.written)


def battle_list_card(company: CompanyCard, round_number: int, battle: Battle) -> BattleListCard:
    state, general, first_round = company.state, company.general, battle.postponed_from or round_number
    key = f"battle {first_round}.{battle.number}"
    contingent, company = Contingent(state, battle, general), copy(company)
    for_the_day = company.seat.battle_fighter_notes.filter(round=first_round, battle=battle.number)
    company.notes = company.notes | {notes.fighter: notes for notes in for_the_day if contingent.written}
    listed = armies.battle_list(state, contingent.side, general)
    army = listed if contingent.is_lent else armies.fielded(state, battle, general)
    taken, banner = {fighter.id for fighter in army}, contingent.lead
    traits = state.rules.banner_traits(banner.kind) if banner else ()
    return BattleListCard(
        _("Reinforcements for this battle") if contingent.is_lent else _("List for this battle"),
        company.cards(army),
        company.cards(fighter for fighter in contingent.available if fighter.id not in taken),
        contingent.limit,
        company.in_words(contingent.faults(listed)),
        company.seat.army_notes.filter(banner=key).first() if contingent.written else None,
        tuple(trait for trait in traits if contingent.ruling_banner or trait is BannerTrait.MAIN),
        contingent,
        first_round,
        key,
        company.viewer.league.url("edit_battle_list", round_number, battle.number, general),
    )


def unlike_any_banner(viewer: LeagueViewer, general: str) -> Iterator[tuple[Contingent, str]]:
    """What the general brings to games still to be played, where no banner's list fits. Each with its editor."""
    state = viewer.state
    for battle in state.battles_in_order():
        if battle.report or general not in contributors(battle):
            continue
        if (contingent := Contingent(state, battle, general)).is_unlike_its_banner:
            yield contingent, viewer.league.url("edit_battle_list", state.round, battle.number, general)
