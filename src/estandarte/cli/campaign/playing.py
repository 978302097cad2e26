"""A `campaign play` file turned into commands for the engine."""

from dataclasses import dataclass, field

from estandarte.campaign.attendance import SetActivity
from estandarte.campaign.banners import RequestBanner
from estandarte.campaign.battles import Reinforce
from estandarte.campaign.challenges.plans import Plan
from estandarte.campaign.close import Close
from estandarte.campaign.conflicts import check_settings
from estandarte.campaign.draft import Command, Event
from estandarte.campaign.engine import Campaign, decide
from estandarte.campaign.founding import Opening, Start
from estandarte.campaign.pairing import Pair
from estandarte.campaign.renown import AwardNarrative
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import NO_HOME, Battle, Ending, Result, Side, State
from estandarte.campaign.teams import ChangeTeam
from estandarte.cli.campaign import challenges, heroes
from estandarte.cli.campaign.boards import read_board, read_places
from estandarte.cli.campaign.script import Fate, RoundScript, Script, read_founder, read_order
from estandarte.formats.documents import SCRIPT_LIMITS, Misplaced, Path, locating, read_document
from estandarte.formats.rulesets import amended
from estandarte.narration.campaign.refusals import explain_refusal
from estandarte.narration.campaign.voice import Voice
from estandarte.refusal import Refusal

# The ending, and whether the general named is its winner.
_FATES: dict[Fate, tuple[Ending, bool | None]] = {
    "won": (Ending.WON, True),
    "lost": (Ending.WON, False),
    "drawn": (Ending.DRAWN, None),
    "opponent_fled": (Ending.FLED, True),
    "forfeited": (Ending.FORFEITED, False),
    "opponent_forfeited": (Ending.FORFEITED, True),
    "unplayed": (Ending.UNPLAYED, None),
}


@dataclass
class PlayedRound:
    opened: State
    closed: bool
    battles: list[Battle] = field(default_factory=list)
    reinforcements: dict[str, Refusal | None] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    games: list[str] = field(default_factory=list)
    refused_games: dict[int, Refusal] = field(default_factory=dict)  # by place in the file
    plans: dict[str, Plan] = field(default_factory=dict)


@dataclass
class Played:
    rounds: list[PlayedRound]
    state: State
    names_heroes: bool


def play(content: bytes) -> Played:
    script = read_document(content, Script, SCRIPT_LIMITS)
    with locating(content):
        rules = amended(Ruleset(), script.rules, ("rules",))
        board = read_board(script, rules)
        campaign = Campaign(Opening(board, rules, places=read_places(script, board)))
        _start(campaign, script)
        rounds: list[PlayedRound] = []
        for index, plan in enumerate(script.rounds):
            if rounds and not rounds[-1].closed:
                raise Misplaced(("rounds", index - 1, "close"), "only the last round can be left open")
            if campaign.state.season_over and index < rules.rounds:
                raise Misplaced(("rounds", index), f"the season ended with round {index}, at rules.places_to_win")
            if campaign.state.season_over:
                raise Misplaced(("rounds", index), f"the season has {index} rounds; set rules.rounds for more")
            rounds.append(_Round(campaign, plan, ("rounds", index)).play())
    quests = any(general.quest for general in script.generals.values())
    return Played(rounds, campaign.state, quests or any(plan.names_heroes for plan in script.rounds))


def _start(campaign: Campaign, script: Script) -> None:
    try:
        check_settings(campaign.state.rules, campaign.state.board)
    except Refusal as refusal:
        raise Misplaced(
            ("rules", refusal.details["setting"]), explain_refusal(refusal, Voice(campaign.state))
        ) from None
    # The engine's refusals of these two do not say whose entry is at fault.
    quests = [quest.id for quest in campaign.state.rules.quests]
    for name, general in script.generals.items():
        if general.home == NO_HOME and not campaign.state.rules.has_challenges:
            raise Misplaced(("generals", name), "“home” is missing: a general who marches needs a square to start on")
        for ally in general.allies:
            if ally not in script.generals:
                raise Misplaced(("generals", name, "allies"), f"there is no general called “{ally}”")
        if general.quest and general.quest not in quests:
            cause = f"there is no quest called “{general.quest}”; the quests are {', '.join(quests)}"
            raise Misplaced(("generals", name, "quest"), cause)
    try:
        campaign.submit(Start(tuple(read_founder(name, general) for name, general in script.generals.items())))
    except Refusal as refusal:
        at = ("generals", refusal.details["general"]) if "general" in refusal.details else ("generals",)
        raise Misplaced(at, explain_refusal(refusal, Voice(campaign.state))) from None


class _Round:
    def __init__(self, campaign: Campaign, plan: RoundScript, at: Path) -> None:
        self.campaign = campaign
        self.plan = plan
        self.at = at
        self.played = PlayedRound(campaign.state, plan.close)
        self.results = dict(plan.results)  # those not yet entered

    def play(self) -> PlayedRound:
        plan, campaign = self.plan, self.campaign
        challenges.check_keys(plan, campaign.state, self.at)
        for general in plan.reactivate:
            self._submit(SetActivity(general, True), "reactivate")
        for general, team in plan.teams.items():
            self._submit(ChangeTeam(general, team), "teams", general)
        for command, where in heroes.before_orders(plan):
            self._submit(command, *where)
        if campaign.state.rules.has_challenges:
            self._challenge()
        else:
            self._march()
        self._check_names()
        for index, tally in enumerate(plan.tallies):
            for command, where in heroes.after_battle(tally, campaign.state, (*self.at, "tallies", index)):
                self._submit(command, "tallies", index, *where)
        self.played.battles = self._battles()

        for general, kind in plan.raising.items():
            self._submit(RequestBanner(general, kind), "raise", general)
        self._submit(AwardNarrative(campaign.state.round, plan.narrative), "narrative", trial=not plan.close)
        if plan.close:
            self._submit(Close(plans=self.played.plans), "close")
        return self.played

    def _march(self) -> None:
        plan = self.plan
        orders = {
            banner: read_order(text, self.campaign.state.rules, (*self.at, "orders", banner))
            for banner, text in plan.orders.items()
        }
        self._submit(Resolve(orders), "orders")
        for banner, square in plan.reinforce.items():
            self._reinforce(banner, square)

        # Map battles come first, since a general whose opponent fled can be paired again.
        self._enter_results(on_map=True)
        if plan.pairings is not None:
            self._submit(Pair(plan.pairings), "pairings")
        self._enter_results(on_map=False)

    def _challenge(self) -> None:
        def enter_result(index: int, number: int) -> None:
            if (game := self.plan.games[index]).result:
                self._rule(self.campaign.state.battles[number], game.by, game.result, "games", index, "result")

        games = challenges.Games(self.campaign, self.plan, self.at, self.played.events)
        self.played.games, self.played.refused_games = games.make(enter_result), games.refusals
        self.played.plans = challenges.read_plans(self.plan, self.campaign.state, self.at)

    def _submit(self, command: Command, *where: str | int, trial: bool = False) -> None:
        try:
            if trial:
                decide(self.campaign.state, command)
            else:
                self.played.events += self.campaign.submit(command)
        except Refusal as refusal:
            raise Misplaced((*self.at, *where), explain_refusal(refusal, Voice(self.campaign.state))) from None

    def _reinforce(self, banner: str, square: int) -> None:
        try:
            self.played.events += self.campaign.submit(Reinforce(banner, square))
            self.played.reinforcements[banner] = None
        except Refusal as refusal:
            self.played.reinforcements[banner] = refusal

    def _enter_results(self, *, on_map: bool) -> None:
        for battle in self.campaign.state.battles_in_order():
            if battle.on_map != on_map:
                continue
            named = [(side.general, key) for side in battle.sides if (key := self._key_of(side, on_map=on_map))]
            if len(named) > 1:
                raise Misplaced((*self.at, "results", named[1][1]), f"{named[0][1]} already gives this battle's result")
            for general, key in named:
                self._rule(battle, general, self.results.pop(key), "results", key)

    def _key_of(self, side: Side, *, on_map: bool) -> str | None:
        """What stands for this side in `results`: an attacker's banner, or else its general."""
        if on_map and not side.route:
            return None
        if side.banner in self.results and side.banner not in self.campaign.state.generals:
            return side.banner
        if side.general not in self.results:
            return None
        sides = (each for battle in self.campaign.state.battles_in_order() for each in battle.sides)
        attackers = [str(each.banner) for each in sides if each.general == side.general and each.route]
        if on_map and len(attackers) > 1:
            cause = f"{side.general} attacked {len(attackers)} times; name the banner: {' or '.join(attackers)}"
            raise Misplaced((*self.at, "results", side.general), cause)
        return side.general

    def _rule(self, battle: Battle, general: str, fate: Fate, *where: str | int) -> None:
        ending, wins = _FATES[fate]
        result = Result(ending, {True: general, False: battle.opponent_of(general), None: None}[wins])
        survivors = tuple(name for name in battle.generals if result.played and name in self.plan.survived)
        self._submit(RuleOnBattle(battle.number, Result(ending, result.winner, survivors)), *where)

    def _check_names(self) -> None:
        for banner in (name for name in self.results if name in self.campaign.state.banners):
            raise Misplaced((*self.at, "results", banner), f"{banner} attacked in no battle this round")
        for key, names in (("results", self.results), ("survived", self.plan.survived)):
            for name in names:
                if name not in self.campaign.state.generals:
                    raise Misplaced((*self.at, key), f"there is no general called “{name}”")
        for general in self.results:
            raise Misplaced((*self.at, "results", general), f"{general} has no charge, pairing or raid this round")

    def _battles(self) -> list[Battle]:
        """Map battles in the order made, then pairings, then raids; those of the file in its order."""
        given = [set(game) for game in self.plan.pairings or ()]

        def position(battle: Battle) -> tuple[bool, bool, int]:
            written = given.index(set(battle.generals)) if given and not battle.on_map else battle.number
            return not battle.on_map, len(battle.sides) == 1, written

        return sorted(self.campaign.state.battles.values(), key=position)
