"""Each general's side of a battle report, and the paid re-roll."""

from msgspec.structs import replace

from estandarte.campaign.battles import battle_for
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.heroes import aftermath
from estandarte.campaign.heroes.changes import FighterEvent, update_account
from estandarte.campaign.heroes.records import Account, Challenge, Company, Dice, Fall, Fighter, Tally
from estandarte.campaign.heroes.rewards import check_achievement
from estandarte.campaign.heroes.wounds import check_roll
from estandarte.campaign.ruleset import Feature, Role, Ruleset
from estandarte.campaign.state import Battle, Report, State
from estandarte.campaign.treasury import Booked, Entry
from estandarte.refusal import Refusal


class TallyFiled(Event, frozen=True, omit_defaults=True, tag="tally_filed"):
    battle: int
    general: str
    tally: Tally
    report: Report  # as it now stands, with this general's commander and perhaps a new revision
    vouched: tuple[Challenge, ...] = ()
    by_director: bool = False

    def record(self, draft: Draft) -> None:
        fixed = draft.state.aftermaths[self.battle].account(self.general).fixed_rolls
        fixed += tuple(fall for fall in self.tally.fallen if fall.dice is Dice.SITE and fall not in fixed)
        update_account(draft, self.battle, self.general, tally=self.tally, vouched=self.vouched, fixed_rolls=fixed)
        draft.update_battle(self.battle, report=self.report)


class FileTally(Command, frozen=True, tag="file_tally"):
    """Fill in one side of a reported game.

    It can be changed until the report is final, and added to until the close. Only the director can take anything back
    after that, and nobody can roll the site's dice twice: a fighter's first roll replaces any that comes with it later.
    """

    battle: int
    general: str
    tally: Tally
    survived: bool | None = None  # whether the commander fought and survived; None leaves what was reported
    by_director: bool = False

    def decide(self, draft: Draft) -> None:
        state = draft.state
        battle, report = _played_game(state, self.battle, self.general)
        account = state.aftermaths[self.battle].account(self.general)
        fixed = {fall.fighter: fall for fall in account.fixed_rolls}
        tally = replace(self.tally, fallen=tuple(fixed.get(fall.fighter, fall) for fall in self.tally.fallen))
        _check_features(state.rules, tally)
        _check_tally(state, battle, self.general, tally)
        if not self.by_director:
            _check_amendment(state.companies[self.general], account, tally, report)
            _check_rivals([*tally.challenges, *_of_opponent(state, battle, self.general).challenges])

        open_to_dispute = report.author == self.general and not report.final
        trusted = self.by_director or open_to_dispute or battle.opponent_of(self.general) is None
        vouched = tuple(challenge for challenge in tally.challenges if trusted or challenge in account.vouched)
        result = replace(report.result, survivors=self._survivors(state, battle, tally))
        if (tally, vouched, result) != (account.tally, account.vouched, report.result):
            report = replace(report, result=result)
            if open_to_dispute:
                report = replace(report, revision=report.revision + 1, amended=battle.disputed)
            draft.emit(
                TallyFiled(self.battle, self.general, tally, report, vouched, self.by_director, rule=Rule.TALLIES)
            )
        if self.by_director:
            self._overrule_opponent(draft, battle, report)
        aftermath.apply(draft, self.battle)

    def _survivors(self, state: State, battle: Battle, tally: Tally) -> tuple[str, ...]:
        fighters, before = state.companies[self.general].fighters, battle.result.survivors
        fell = any(fighters[fall.fighter].role is Role.COMMANDER for fall in tally.fallen)
        if fell and self.survived:
            raise Refusal("commander_fell", Rule.INCOME)
        survived = self.general in before and not fell if self.survived is None else self.survived
        if survived == (self.general in before):
            return before
        if survived and survival_is_settled(battle) and not self.by_director:
            raise Refusal("survival_is_settled", Rule.REPORTS)
        return tuple(name for name in battle.generals if (survived if name == self.general else name in before))

    def _overrule_opponent(self, draft: Draft, battle: Battle, report: Report) -> None:
        """Challenges belong to both sides, so the director's list of them is the whole list."""
        theirs, opponent = _of_opponent(draft.state, battle, self.general), battle.opponent_of(self.general)
        kept = tuple(challenge for challenge in theirs.challenges if challenge in self.tally.challenges)
        if opponent and kept != theirs.challenges:
            tally = replace(theirs, challenges=kept)
            draft.emit(TallyFiled(self.battle, opponent, tally, report, kept, by_director=True, rule=Rule.TALLIES))


class Rerolled(FighterEvent, frozen=True, tag="rerolled"):
    battle: int
    first: int
    fall: Fall
    cost: int

    def record(self, draft: Draft) -> None:
        game = draft.state.aftermaths[self.battle]
        tally, fixed = game.tally(self.general), game.account(self.general).fixed_rolls
        fallen = tuple(self.fall if fall.fighter == self.fighter else fall for fall in tally.fallen)
        update_account(
            draft,
            self.battle,
            self.general,
            tally=replace(tally, fallen=fallen),
            fixed_rolls=(*(fall for fall in fixed if fall.fighter != self.fighter), self.fall),
            rerolled=self.fighter,
            reroll_paid=self.cost,
        )


class Reroll(Command, frozen=True, tag="reroll"):
    """Paid on the spot, so that the same resource cannot also be spent on something else."""

    battle: int
    general: str
    fall: Fall

    def decide(self, draft: Draft) -> None:
        state, cost = draft.state, draft.state.rules.price(draft.state.rules.reroll_cost)
        state.rules.require(Feature.HEROES)
        _played_game(state, self.battle, self.general)
        game, fighter = state.aftermaths[self.battle], state.companies[self.general].fighter(self.fall.fighter)
        first = next((fall for fall in game.tally(self.general).fallen if fall.fighter == fighter.id), None)
        if game.account(self.general).rerolled:
            raise Refusal("already_rerolled", Rule.REROLL)
        if first is None:
            raise Refusal("did_not_fall", Rule.REROLL, name=fighter.name)
        if first.dice is Dice.SITE and self.fall.dice is Dice.REAL:
            raise Refusal("same_dice", Rule.WOUND_TABLE)
        check_roll(state.rules, self.fall.roll)
        if cost > (purse := state.generals[self.general].resources):
            raise Refusal("too_few_resources", Rule.REROLL, cost=cost, resources=purse)
        if cost:
            draft.emit(Booked(self.general, -cost, Entry.REROLL, rule=Rule.REROLL))
        draft.emit(
            Rerolled(self.general, fighter.id, fighter.name, self.battle, first.roll, self.fall, cost, rule=Rule.REROLL)
        )
        aftermath.apply(draft, self.battle)


def survival_is_settled(battle: Battle) -> bool:
    """A commander's survival is paid, so nobody claims it once a result with an opponent is final."""
    return battle.report is not None and battle.report.final and len(battle.sides) > 1


def _played_game(state: State, number: int, general: str) -> tuple[Battle, Report]:
    battle = battle_for(state, number, general)
    if battle.report is None or not battle.result.played:
        raise Refusal("not_played", Rule.TALLIES)
    return battle, battle.report


def _of_opponent(state: State, battle: Battle, general: str) -> Tally:
    return state.aftermaths[battle.number].tally(battle.opponent_of(general) or "")


def _check_features(rules: Ruleset, tally: Tally) -> None:
    if tally.feat or tally.deeds or tally.fallen:
        rules.require(Feature.HEROES)
    if tally.fought or tally.challenges:
        rules.require(Feature.LISTS)
    if tally.quest_point:
        rules.require(Feature.QUESTS)


def _check_tally(state: State, battle: Battle, general: str, tally: Tally) -> None:
    company = state.companies[general]
    fought = {key: company.fighter(key) for key in tally.fought}

    def participant(key: str) -> Fighter:
        if key not in fought:
            raise Refusal("did_not_fight", Rule.TALLIES, name=company.fighter(key).name)
        return fought[key]

    fallen = [fall.fighter for fall in tally.fallen]
    if any(len(set(lines)) < len(lines) for lines in (tally.fought, tally.deeds, fallen, tally.challenges)):
        raise Refusal("entered_twice", Rule.TALLIES)
    if tally.feat:
        participant(tally.feat)
    for deed in tally.deeds:
        check_achievement(state.rules, participant(deed.fighter), deed.achievement)
    for fall in tally.fallen:
        _require_character(participant(fall.fighter), Rule.WOUNDS)
        check_roll(state.rules, fall.roll)
    opponent = battle.opponent_of(general)
    for challenge in tally.challenges:
        own, rival = (challenge.victor, challenge.vanquished)[:: 1 if challenge.general == general else -1]
        if challenge.general not in (general, opponent) or own is None or (rival is None) != (opponent is None):
            raise Refusal("impossible_challenge", Rule.TROPHY)
        _require_character(participant(own), Rule.TROPHY)
        if opponent and rival:
            _require_character(state.companies[opponent].fighter(rival), Rule.TROPHY)
    _check_rivals(list(tally.challenges))


def _require_character(fighter: Fighter, rule: Rule) -> None:
    if not fighter.is_character:
        raise Refusal("not_a_character", rule, name=fighter.name)


def _check_rivals(challenges: list[Challenge]) -> None:
    """Nobody is vanquished twice in a game, or by someone whom they vanquished."""
    told = set(challenges)
    for one in told:
        for other in told - {one}:
            twice = one.general == other.general and one.vanquished == other.vanquished is not None
            mutual = one.general != other.general and (one.victor, one.vanquished) == (other.vanquished, other.victor)
            if twice or (mutual and one.victor and one.vanquished):
                raise Refusal("challenges_conflict", Rule.TROPHY)


def _check_amendment(company: Company, account: Account, new: Tally, report: Report) -> None:
    if (old := account.tally) is None:
        return
    for fall in old.fallen:
        if fall in account.fixed_rolls and fall not in new.fallen:
            raise Refusal("roll_stands", Rule.WOUND_TABLE, name=company.fighters[fall.fighter].name)
    only_adds = (
        {*old.fought, *old.deeds, *old.fallen, *old.challenges}
        <= {*new.fought, *new.deeds, *new.fallen, *new.challenges}
        and old.feat in (None, new.feat)
        and old.quest_point <= new.quest_point
    )
    if report.final and not only_adds:
        raise Refusal("tally_is_final", Rule.TALLIES)
