"""The figures that the text of a forecast quotes, and what it finds wrong with a ruleset."""

from collections.abc import Sequence
from typing import NamedTuple

from estandarte.campaign.balance import FAIR, Balance, Chance
from estandarte.campaign.forecast import SCRAPS, Edge, Outlook
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.styles import Style
from estandarte.i18n import _, ngettext, pgettext


class ForecastFigures(NamedTuple):
    homes: int
    half: int | None  # the round by which half of the land is taken
    quarter: int | None  # and by which a quarter is left
    scraps: int  # the per cent of land at which it has run out
    left: int  # per cent, at the end of the middle season
    explained: int  # per cent
    clear: int  # homes that are clearly above or below the average
    edges: list[tuple[int, Edge]]  # with each home's number


def forecast_figures(outlook: Outlook, homes: Sequence[int]) -> ForecastFigures:
    return ForecastFigures(
        homes=len(homes),
        half=outlook.round_when(1 / 2),
        quarter=outlook.round_when(1 / 4),
        scraps=round(100 * SCRAPS),
        left=round(100 * outlook.neutral[-1].middle),
        explained=round(100 * outlook.explained),
        clear=sum(edge.clear for edge in outlook.edges),
        edges=[(homes.index(edge.home) + 1, edge) for edge in outlook.edges],
    )


def style_names(rules: Ruleset) -> dict[Style, str]:
    return {
        Style.BUILDER: pgettext("bot", "Builder"),
        Style.EXPANDER: pgettext("bot", "Claimer") if rules.has_challenges else pgettext("bot", "Marcher"),
        Style.ATTACKER: pgettext("bot", "Attacker"),
    }


class BalanceSummary(NamedTuple):
    chances: str
    treasuries: str
    settled: str


def summarise_balance(balance: Balance) -> BalanceSummary:
    """A sentence for each chart."""
    chances = ngettext(
        "How often a bot of each style ends first. With equal styles it would be %(fair)s per cent.",
        "How often a bot of each style ends in the top %(places)s. With equal styles it would be %(fair)s per cent.",
        balance.places,
    )
    treasuries = _("Typical treasury at the end: %(treasury)s. Typical income in a round: %(income)s.")
    settled = _("The final leader typically takes first place for good in round %(round)s of %(rounds)s.")
    return BalanceSummary(
        chances % {"places": balance.places, "fair": round(100 * balance.fair)},
        treasuries % {"treasury": round(balance.final_treasury), "income": round(balance.income)},
        settled % {"round": balance.settled.middle, "rounds": balance.length.middle},
    )


def findings(balance: Balance, rules: Ruleset) -> list[str]:
    """What looks wrong, each with something to try. A style counts only if chance cannot explain its result."""
    found = [_about_style(chance, rules) for chance in balance.chances if _is_clearly_unfair(chance, balance.fair)]
    if balance.has_idle_treasuries:
        text = _("Resources pile up: the typical treasury ends with %(rounds)s rounds of income unspent.")
        cure = _("Try less income, or more lots of extra points.")
        if not rules.has_extra_points:
            cure = _("Try less income, or putting extra points on sale.")
        found.append(f"{text % {'rounds': round(balance.rounds_of_income)}} {cure}")
    if balance.is_settled_early:
        found.append(_("The leader is usually settled in the first third of the season. Try fewer rounds."))
    return found


def _is_clearly_unfair(chance: Chance, fair: float) -> bool:
    return not chance.is_fair and abs(chance.top - fair) > chance.margin


def _about_style(chance: Chance, rules: Ruleset) -> str:
    text = _("%(style)s: it reaches the top too often, at %(share)s per cent of its fair share.")
    if is_weak := chance.of_fair < FAIR[0]:
        text = _("%(style)s: it reaches the top too seldom, at %(share)s per cent of its fair share.")
    cure = {
        (Style.BUILDER, True): _("Try more Renown for constructions, and none for captured ones."),
        (Style.BUILDER, False): _("Try less Renown for constructions."),
        (Style.EXPANDER, True): _("Try a larger map, or more Renown for land."),
        (Style.EXPANDER, False): _("Try a smaller map, or less Renown for land."),
        (Style.ATTACKER, True): _("Try more Renown for a victory."),
        (Style.ATTACKER, False): _("Try a longer truce for homes, or no Renown for captured constructions."),
    }[chance.style, is_weak]
    text %= {"style": style_names(rules)[chance.style], "share": round(100 * chance.of_fair)}
    return text if rules.places_to_win else f"{text} {cure}"  # Renown only breaks the ties of a race
