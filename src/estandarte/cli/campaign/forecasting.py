"""`estandarte campaign forecast`."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import asdict, replace
from rich.bar import Bar
from rich.console import Console
from rich.table import Table

from estandarte.campaign.balance import Balance
from estandarte.campaign.conflicts import check_settings
from estandarte.campaign.engine import begin
from estandarte.campaign.forecast import Trial, balance_of, play_season
from estandarte.campaign.founding import Opening
from estandarte.campaign.ruleset import Ruleset
from estandarte.cli.campaign.league_formats import find_format
from estandarte.cli.console import print_json, reading
from estandarte.formats.errors import BadInput
from estandarte.formats.rulesets import read_ruleset
from estandarte.narration.campaign.forecast import findings, style_names, summarise_balance
from estandarte.narration.campaign.refusals import explain_refusal
from estandarte.narration.campaign.voice import Voice
from estandarte.refusal import Refusal

BAR_WIDTH = 40
MOST_BARS = 12


def trial_of(format_id: str, ruleset: Path | None, generals: int | None, seed: int) -> Trial:
    chosen = find_format(format_id)
    trial = chosen.trial(generals or chosen.usual_generals, seed)
    if ruleset is None:
        return trial
    with reading(ruleset) as content:
        rules = read_ruleset(content)
        try:
            check_settings(rules, trial.board)
        except Refusal as refusal:
            reason = explain_refusal(refusal, Voice(begin(Opening(trial.board, rules))))
            raise BadInput(f"rules.{refusal.details['setting']}: {reason}") from None
    return replace(trial, rules=rules)


def print_forecast(trial: Trial, seeds: range, as_json: bool) -> None:
    balance = balance_of(trial, [play_season(trial, seed) for seed in seeds])
    assert balance is not None
    if as_json:
        print_json({"seasons": len(seeds), **asdict(balance), "findings": findings(balance, trial.rules)})
        return
    console = Console(highlight=False, markup=False)
    console.print(
        f"{len(seeds)} seasons of {len(trial.homes)} bots. They are not people: use this to catch a bad rule."
    )
    _print_charts(console, balance, trial.rules)
    console.print("\nFindings", style="bold")
    for finding in findings(balance, trial.rules) or ["The bots found nothing clearly wrong with these rules."]:
        console.print(finding)


def _print_charts(console: Console, balance: Balance, rules: Ruleset) -> None:
    summary, names, last = summarise_balance(balance), style_names(rules), len(balance.treasuries) - 1
    rounds = range(last, 0, -1 - (last - 1) // MOST_BARS)[::-1]

    def chart(title: str, sentence: str, bars: Sequence[tuple[str, float, str]]) -> None:
        table, longest = Table.grid(padding=(0, 1)), max(length for _label, length, _figure in bars) or 1
        for label, length, figure in bars:
            table.add_row(label, Bar(longest, 0, length, width=BAR_WIDTH), figure)
        console.print(f"\n{title}", style="bold")
        console.print(sentence)
        console.print(table)

    chances = [(names[each.style], each.top, f"{each.top:.0%} ± {each.margin:.0%}") for each in balance.chances]
    chart("Each style's chances", summary.chances, chances)
    if rules.has_resources:
        middles = [(f"Round {at}", balance.treasuries[at].middle) for at in rounds]
        chart("Treasuries", summary.treasuries, [(label, middle, f"{middle:g}") for label, middle in middles])
    shares = [(f"Round {at}", balance.settled_by[at], f"{balance.settled_by[at]:.0%}") for at in rounds]
    chart("Seasons with the leader settled", summary.settled, shares)
