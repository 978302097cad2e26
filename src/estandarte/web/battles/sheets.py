"""The battle sheet: what each side brings to a game or, once it is played, what it brought."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from estandarte.campaign.citations import Rule
from estandarte.campaign.heroes.armies import standing_list
from estandarte.campaign.reports import BattleReopened, Reported
from estandarte.campaign.state import Battle, general_of
from estandarte.narration.campaign.forces import forces
from estandarte.narration.campaign.heroes.rulebook import rulebook_tables
from estandarte.narration.campaign.voice import Voice
from estandarte.web.heroes.battle_lists import BattleListCard, battle_list_card
from estandarte.web.heroes.cards import CompanyCard, FighterCard, FormerCompanyCard
from estandarte.web.league.history import RoundHistory, of_kind
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.store import LeagueRecord
from estandarte.web.league.viewer import LeagueViewer


@require_safe
@league_page(Access.READER)
def sheet(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    round_ = RoundHistory(viewer, round_number)
    battle = round_.battle(number)
    sides = sheet_sides(viewer, battle, round_.voice, _end_of_the_game(round_, number))
    rewards = viewer.state.rules.has_heroes and rulebook_tables(round_.resolved.rules)[Rule.REWARDS]
    return render_page(
        request, viewer, "battles/sheet.html", round=round_, battle=battle, sides=sides, achievements=rewards
    )


def sheet_sides(viewer: LeagueViewer, battle: Battle, voice: Voice, ended: LeagueRecord | None) -> list[dict[str, Any]]:
    """As they stood just before the entry that `ended` the game, or as they stand now."""

    def company_of(general: str) -> CompanyCard:
        return FormerCompanyCard(viewer, general, ended) if ended else CompanyCard(viewer, general)

    def written_list(company: CompanyCard) -> BattleListCard | None:
        then = company.state.battles.get(battle.number)  # with the lists of that moment
        is_written = then and any(side.list_by(company.general) for side in then.sides)
        return battle_list_card(company, company.state.round, then) if then and is_written else None

    def help_from(banner: str) -> tuple[str, list[FighterCard], bool]:
        lender = company_of(general_of(banner))
        lent = written_list(lender)
        return voice.whose_banner(banner), lent.cards if lent else lender.cards(lender.record.army(banner)), bool(lent)

    sides = []
    for side in battle.sides:
        own = written_list(company := company_of(side.general))
        helpers = (banner for banner in (side.support, side.reinforcement) if banner)
        sides.append(
            {
                "side": side,
                "forces": forces(side, voice),
                "company": company,
                "written": own,
                "cards": own.cards if own else company.cards(standing_list(company.state, battle, side.general)),
                "available": [card for card in company.cards(company.serving) if card.has_effects],
                "help": [help_from(banner) for banner in helpers if not (own and general_of(banner) == side.general)],
            }
        )
    return sides


def _end_of_the_game(round_: RoundHistory, number: int) -> LeagueRecord | None:
    """Its first report as played since any reopening, or else the close."""
    first = None
    for record in round_.records:
        if any(event.battle == number for event in of_kind(record, BattleReopened)):
            first = None
        elif any(event.battle == number and event.report.result.played for event in of_kind(record, Reported)):
            first = first or record
    return first or round_.close
