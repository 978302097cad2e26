"""The Forge, and the challenges in which its items change hands (R-70 to R-75)."""

import unicodedata

from msgspec.structs import replace

from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.heroes.armies import check_name
from estandarte.campaign.heroes.changes import FighterEvent, update_aftermath, update_company
from estandarte.campaign.heroes.records import Challenge, Fighter, Item, Part, Spoils
from estandarte.campaign.renown import reach_milestone
from estandarte.campaign.ruleset import Feature, Grade
from estandarte.campaign.state import IN_SEASON, Battle, Milestone, State
from estandarte.campaign.treasury import Booked, Entry
from estandarte.refusal import Refusal


class ItemForged(FighterEvent, frozen=True, tag="item_forged"):
    item: Item
    discount: int = 0

    def record(self, draft: Draft) -> None:
        draft.state.items[self.item.id] = self.item
        left = draft.state.companies[self.general].forge_discount - self.discount
        update_company(draft, self.general, forge_discount=left)


class ForgeItem(Command, frozen=True, tag="forge_item"):
    general: str
    id: str
    name: str
    grade: str
    parts: tuple[Part, Part]
    bearer: str

    def decide(self, draft: Draft) -> None:
        state = draft.state
        state.require(*IN_SEASON)
        state.rules.require(Feature.FORGE)
        bearer = state.company(self.general).fighter(self.bearer)
        grade = next((grade for grade in state.rules.grades if grade.id == self.grade), None)
        if grade is None:
            raise Refusal("no_such_grade", Rule.GRADES, name=self.grade)
        self._check_parts(state)
        if not may_bear(bearer, grade):
            raise Refusal("unworthy_bearer", Rule.GRADES, name=bearer.name)
        cost, purse = price(state, self.general, grade), state.generals[self.general].resources
        if cost > purse:
            raise Refusal("too_few_resources", Rule.GRADES, cost=cost, resources=purse)
        if cost:
            draft.emit(Booked(self.general, -cost, Entry.FORGING, rule=Rule.GRADES))
        item = Item(self.id, self.name, self.grade, self.parts, self.general, bearer.id, state.games_reported + 1)
        draft.emit(ItemForged(self.general, bearer.id, bearer.name, item, grade.cost - cost, rule=Rule.ITEM_RECORD))
        reach_milestone(draft, self.general, Milestone.FORGE)

    def _check_parts(self, state: State) -> None:
        one, other = self.parts
        forged = {_plain(item.name) for item in state.items.values()}
        check_name(self.name)
        if self.id in state.items or _plain(self.name) in forged:
            raise Refusal("item_exists", Rule.ITEM_RECORD, name=self.name)
        for part in self.parts:
            check_name(part.name)
            if part.value < 0:
                raise Refusal("negative_points", Rule.ITEM_RECORD, name=part.name)
            if all(category.id != part.category for category in state.rules.item_categories):
                raise Refusal("no_such_category", Rule.FORGE, name=part.category)
            if _plain(part.name) in forged:
                raise Refusal("no_reforging", Rule.FORGING, name=part.name)
        if _plain(one.name) == _plain(other.name):
            raise Refusal("equal_parts", Rule.FORGE)
        if one.category != other.category:
            raise Refusal("different_categories", Rule.FORGE)


def may_bear(fighter: Fighter, grade: Grade) -> bool:
    return fighter.is_character and not fighter.ranks_below(grade.bearer)


def price(state: State, general: str, grade: Grade) -> int:
    return max(0, state.rules.price(grade.cost) - state.companies[general].forge_discount)


def _plain(name: str) -> str:
    """Without the case, accents and spacing by which one item might pass for two."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold())) or name


class _ChallengeEvent(Event, frozen=True):
    battle: int
    general: str | None  # the victor's
    opponent: str | None
    names: tuple[str, str]  # of the victor and the vanquished; empty for the neutral champion
    spoils: Spoils

    def hand_over(self, draft: Draft, general: str | None, bearer: str | None) -> None:
        items, game = draft.state.items, draft.state.aftermaths[self.battle].game
        for item in self.spoils.items:
            items[item] = replace(items[item], general=general, bearer=bearer, since=game)


class ChallengeFought(_ChallengeEvent, frozen=True, tag="challenge_fought"):
    def record(self, draft: Draft) -> None:
        self.hand_over(draft, self.general, self.spoils.challenge.victor)
        update_aftermath(draft, self.battle, spoils=(*draft.state.aftermaths[self.battle].spoils, self.spoils))


class ChallengeStruck(_ChallengeEvent, frozen=True, tag="challenge_struck"):
    def record(self, draft: Draft) -> None:
        self.hand_over(draft, self.opponent, self.spoils.challenge.vanquished)
        left = (each for each in draft.state.aftermaths[self.battle].spoils if each.challenge != self.spoils.challenge)
        update_aftermath(draft, self.battle, spoils=tuple(left))


def beaten_general(battle: Battle, challenge: Challenge) -> str | None:
    return battle.opponent_of(challenge.general) if challenge.general else battle.sides[0].general


def claimed_challenges(state: State, battle: Battle) -> list[Challenge]:
    aftermath = state.aftermaths.get(battle.number)
    tallies = [aftermath.tally(general) for general in battle.generals] if aftermath else []
    return list(dict.fromkeys(challenge for tally in tallies for challenge in tally.challenges))


def at_stake(state: State, battle: Battle, challenge: Challenge) -> tuple[str, ...]:
    general, game = beaten_general(battle, challenge), state.aftermaths[battle.number].game
    borne = state.items_of(general, challenge.vanquished) if general and challenge.vanquished else []
    return tuple(item.id for item in borne if item.since <= game)


def is_accepted(state: State, battle: Battle, challenge: Challenge) -> bool:
    """Nobody takes an item on their own word: the loser has to admit the defeat, or have had a chance to dispute it."""
    aftermath, beaten = state.aftermaths[battle.number], beaten_general(battle, challenge)
    return (
        not at_stake(state, battle, challenge)
        or any(challenge in account.vouched for account in aftermath.accounts.values())
        or (beaten is not None and challenge in aftermath.tally(beaten).challenges)
    )


def claims_against(state: State, battle: Battle, general: str) -> list[Challenge]:
    """Challenges that would cost this general an item, and that wait for them to admit it."""
    claims = (one for one in claimed_challenges(state, battle) if one.general != general)
    return [challenge for challenge in claims if not is_accepted(state, battle, challenge)]


def settle_challenges(draft: Draft, battle: Battle, counts: bool) -> None:
    state = draft.state
    claimed, settled = claimed_challenges(state, battle) if counts else [], state.aftermaths[battle.number].spoils
    for spoils in reversed(settled):
        if (challenge := spoils.challenge) not in claimed:
            holder = challenge.general, challenge.victor
            held = tuple(key for key in spoils.items if (state.items[key].general, state.items[key].bearer) == holder)
            draft.emit(_event(ChallengeStruck, state, battle, Spoils(challenge, held), Rule.TALLIES))
    for challenge in claimed:
        if all(challenge != spoils.challenge for spoils in settled) and is_accepted(state, battle, challenge):
            spoils = Spoils(challenge, at_stake(state, battle, challenge))
            rule = Rule.TROPHY if state.rules.has_forge else Rule.TALLIES
            draft.emit(_event(ChallengeFought, state, battle, spoils, rule))


def _event(kind: type[_ChallengeEvent], state: State, battle: Battle, spoils: Spoils, rule: Rule) -> Event:
    def name(general: str | None, fighter: str | None) -> str:
        return state.companies[general].fighters[fighter].name if general and fighter else ""

    challenge, beaten = spoils.challenge, beaten_general(battle, spoils.challenge)
    names = name(challenge.general, challenge.victor), name(beaten, challenge.vanquished)
    return kind(battle.number, challenge.general, beaten, names, spoils, rule=rule)
