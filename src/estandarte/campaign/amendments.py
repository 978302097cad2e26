"""Changes to the rules of a running league: announced for a future round, and enacted as that round opens.

Announced changes never touch the same setting, so each can be withdrawn or enacted without regard to the others.
"""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from msgspec import structs
from msgspec.structs import replace

from estandarte.campaign.alliances import AllianceChanged, AllianceSought
from estandarte.campaign.calendar import close_of_round
from estandarte.campaign.citations import Rule
from estandarte.campaign.conflicts import check_settings
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.heroes.quests import deal_quest
from estandarte.campaign.kinds import MAX_KINDS
from estandarte.campaign.ruleset import KIND_TABLES, Ruleset
from estandarte.campaign.state import IN_SEASON, Amendment, AmendmentStatus, State
from estandarte.campaign.works import SiteWorked
from estandarte.refusal import Refusal

Setting = tuple[str, ...]
"""What changes as a whole: ("rounds",), ("banners", "scout", "budget"), a table of rows such as ("wounds",),
or a kind that is added or removed, such as ("constructions", "mine")."""

# What generals have gathered under these could be neither kept nor made up for.
FIXED_ONCE_STARTED = ("has_heroes", "has_forge", "has_quests", "has_resources")


def settings(rules: Ruleset) -> dict[Setting, Any]:
    """The figures and the heroes' tables: all but the terrains, and the names, icons and traits of kinds."""
    everything = all_settings(rules).items()
    return {setting: value for setting, value in everything if len(setting) == 1 or isinstance(value, int)}


def all_settings(rules: Ruleset) -> dict[Setting, Any]:
    found: dict[Setting, Any] = {}
    for name, value in structs.asdict(rules).items():
        if isinstance(value, dict):
            for kind in value:
                found |= {(name, str(kind), column): cell for column, cell in cells_of(rules, name, kind).items()}
        else:
            found[name,] = value
    return found


def cells_of(rules: Ruleset, table: str, kind: Any) -> dict[str, Any]:
    """A kind's row, with the traits and terrains that it leaves unsaid filled in."""
    cells = structs.asdict(getattr(rules, table)[kind])
    if table == "constructions":
        cells |= {"built_on": rules.built_on(kind), "traits": rules.construction_traits(kind)}
    if table == "banners":
        cells |= {"traits": rules.banner_traits(kind)}
    return cells


def changes(before: Ruleset, after: Ruleset) -> dict[Setting, Any]:
    """A kind that is added has its row for a value, and one that is removed has None."""
    old = all_settings(before)
    found = {setting: value for setting, value in all_settings(after).items() if value != old.get(setting, value)}
    for table in KIND_TABLES:
        was, now = getattr(before, table), getattr(after, table)
        found |= {(table, str(kind)): now.get(kind) for kind in was | now if (kind in was) != (kind in now)}
    return found


def changed(rules: Ruleset, values: Mapping[Setting, Any]) -> Ruleset:
    """All at once, since a ruleset that is half changed may not be a valid one."""
    fields: dict[str, Any] = structs.asdict(rules)
    fields.update({table: dict(fields[table]) for table in KIND_TABLES})
    for setting, value in values.items():
        match setting:
            case (table, kind, column):
                fields[table][kind] = replace(fields[table][kind], **{column: value})
            case (table, kind) if value is None:
                del fields[table][kind]
            case (table, kind):
                fields[table][KIND_TABLES[table].of(kind)] = value
            case (name,):
                fields[name] = value
    return Ruleset(**fields)


def _clash(one: Setting, other: Setting) -> bool:
    """Whether one change might be impossible after the other."""
    if one == other[: len(one)] or other == one[: len(other)]:
        return True
    # A terrain's id and letter are unique, and a construction may name it.
    about = [
        setting[0]
        for setting in (one, other)
        if setting[0] in ("terrains", "constructions") and setting[2:] in ((), ("letter",), ("built_on",))
    ]
    return len(about) == 2 and "terrains" in about


def announced(state: State) -> list[Amendment]:
    waiting = (each for each in state.amendments.values() if each.status is AmendmentStatus.ANNOUNCED)
    return sorted(waiting, key=lambda each: (each.round, each.number))


def rules_in(state: State, round_number: int) -> Ruleset:
    """The rules of a round to come, if nothing is withdrawn."""
    rules = state.rules
    for amendment in announced(state):
        if amendment.round <= round_number:
            rules = changed(rules, changes(amendment.before, amendment.after))
    return rules


def last_round(state: State) -> int:
    last = state.round
    while last < rules_in(state, last + 1).rounds:
        last += 1
    return last


def expected_closes(state: State) -> dict[int, datetime]:
    """Of this round and each one to come, if the calendar runs as announced. Empty in a league with no dates."""
    if state.schedule is None:
        return {}
    closes = {state.round: state.schedule.close_due}
    for number in range(state.round + 1, last_round(state) + 1):
        rules = rules_in(state, number)
        closes[number] = close_of_round(replace(state, rules=rules), closes[number - 1], state.schedule.weekday)
    return closes


class AmendmentAnnounced(Event, frozen=True, tag="amendment_announced"):
    amendment: Amendment

    def record(self, draft: Draft) -> None:
        draft.state.amendments[self.amendment.number] = self.amendment


class AmendmentWithdrawn(Event, frozen=True, tag="amendment_withdrawn"):
    amendment: Amendment

    def record(self, draft: Draft) -> None:
        draft.state.amendments[self.amendment.number] = self.amendment


class RulesAmended(Event, frozen=True, tag="rules_amended"):
    """`amendment.after` is the whole ruleset from now on."""

    amendment: Amendment
    spared: tuple[str, ...] = ()  # tables left as they were, because a row that was to go has since been used

    def record(self, draft: Draft) -> None:
        draft.state.amendments[self.amendment.number] = self.amendment
        draft.update(rules=self.amendment.after, board=self.amendment.after.fit(draft.state.board))


class AmendRules(Command, frozen=True, tag="amend_rules"):
    """Announce that from `round` on, whatever differs between `rules` and today's will change."""

    round: int
    rules: Ruleset
    note: str = ""

    def decide(self, draft: Draft) -> None:
        state = draft.state
        state.require(*IN_SEASON)
        if self.round <= state.round:
            raise Refusal("amendment_too_soon", Rule.AMENDMENTS, round=state.round + 1)
        if not (wanted := changes(state.rules, self.rules)):
            raise Refusal("nothing_amended", Rule.AMENDMENTS)
        require_changeable(state.rules, self.rules)
        for other in announced(state):
            theirs = changes(other.before, other.after)
            if (other.round, theirs) == (self.round, wanted):
                return
            if any(_clash(ours, setting) for ours in wanted for setting in theirs):
                raise Refusal("already_amended", Rule.AMENDMENTS, round=other.round)
        if ("rounds",) in wanted and self.rules.rounds < self.round:
            raise Refusal("season_too_short", Rule.AMENDMENTS, round=self.round)
        require_rows_kept(state, self.rules)
        _check_kinds(state, self.rules)
        amendment = Amendment(len(state.amendments) + 1, self.round, state.rules, self.rules, self.note)
        draft.emit(AmendmentAnnounced(amendment, rule=Rule.AMENDMENTS))
        _check_announced(draft.state)


def require_changeable(before: Ruleset, after: Ruleset) -> None:
    """In a league that has started."""
    if after.mode != before.mode:
        raise Refusal("mode_is_fixed", Rule.AMENDMENTS)
    for name in FIXED_ONCE_STARTED:
        if getattr(after, name) != getattr(before, name):
            raise Refusal("setting_is_fixed", Rule.AMENDMENTS, setting=name)


def require_rows_kept(state: State, rules: Ruleset) -> None:
    for table, row in sorted(lost_rows(state, rules).items()):
        raise Refusal("kind_in_use" if table in KIND_TABLES else "row_in_use", Rule.AMENDMENTS, table=table, row=row)


def _check_kinds(state: State, rules: Ruleset) -> None:
    if rules.main_banner != state.rules.main_banner:
        raise Refusal("main_banner_stays", Rule.AMENDMENTS)
    for terrain in sorted(set(state.board.terrain.values())):
        was, now = state.rules.terrains[terrain], rules.terrains[terrain]
        if (was.letter, was.going.surface) != (now.letter, now.going.surface):
            raise Refusal("terrain_on_map", Rule.AMENDMENTS, table="terrains", row=str(terrain))
    versions = [state.rules, rules, *(other.after for other in announced(state))]
    for table in KIND_TABLES:
        if len({kind for version in versions for kind in getattr(version, table)}) > MAX_KINDS:
            raise Refusal("too_many_kinds", Rule.AMENDMENTS, limit=MAX_KINDS)


class WithdrawAmendment(Command, frozen=True, tag="withdraw_amendment"):
    number: int

    def decide(self, draft: Draft) -> None:
        amendment = draft.state.amendments.get(self.number)
        if amendment is None or amendment.status is AmendmentStatus.IN_FORCE:
            raise Refusal("not_announced", Rule.AMENDMENTS)
        if amendment.status is AmendmentStatus.ANNOUNCED:
            draft.emit(AmendmentWithdrawn(replace(amendment, status=AmendmentStatus.WITHDRAWN), rule=Rule.AMENDMENTS))
            _check_announced(draft.state)


def _check_announced(state: State) -> None:
    """Every change is reached, and the rules that each leaves can be played."""
    for amendment in announced(state):
        check_settings(rules_in(state, amendment.round), state.board)
    last = last_round(state)
    if late := [amendment.round for amendment in announced(state) if amendment.round > last]:
        raise Refusal("amendment_after_the_end", Rule.AMENDMENTS, round=late[0], last=last)


def enact(draft: Draft, round_number: int) -> None:
    """Between a close and the opening of that round, when no order, battle or report is in hand."""
    for amendment in announced(draft.state):
        if amendment.round <= round_number:
            before = draft.state.rules
            after = changed(before, changes(amendment.before, amendment.after))
            spared = tuple(sorted(lost_rows(draft.state, after)))
            if "constructions" in spared and after.terrains.keys() != before.terrains.keys():
                spared += ("terrains",)  # which the constructions may name
            after = replace(after, **{table: getattr(before, table) for table in spared})
            enacted = replace(amendment, before=before, after=after, status=AmendmentStatus.IN_FORCE)
            draft.emit(RulesAmended(enacted, spared, rule=Rule.AMENDMENTS))
            _conform(draft)


def kinds_in_use(state: State) -> dict[str, set[str]]:
    """By table, the kinds that the map has or that a general has asked for."""
    return {
        "terrains": set(state.board.terrain.values()),
        "constructions": {built.kind for built in state.constructions.values()}
        | {site.kind for site in state.sites.values()},
        "banners": {banner.kind for banner in state.banners.values()}
        | {general.raising for general in state.generals.values() if general.raising},
    }


def rows_in_use(state: State) -> dict[str, set[str]]:
    """By table, the rows that a hero's or an item's history names. They can be renamed, and never removed."""
    fighters = [fighter for company in state.companies.values() for fighter in company.fighters.values()]
    return {
        "achievements": {mark.id for fighter in fighters for mark in (*fighter.achievements, *fighter.used)}
        | {fighter.permanent for fighter in fighters if fighter.permanent},
        "wounds": {key for fighter in fighters for key in (*fighter.scars, *(mark.id for mark in fighter.wounds))},
        "grades": {item.grade for item in state.items.values()},
        "item_categories": {part.category for item in state.items.values() for part in item.parts},
    }


def lost_rows(state: State, rules: Ruleset) -> dict[str, str]:
    """By table, one of the rows in use that `rules` lack."""
    return _lacking(rules, rows_in_use(state) | kinds_in_use(state))


def lost_kinds(state: State, rules: Ruleset) -> dict[str, str]:
    """As `lost_rows`, for the map alone. It reads no hero's history, which grows all season."""
    return _lacking(rules, kinds_in_use(state))


def _lacking(rules: Ruleset, in_use: dict[str, set[str]]) -> dict[str, str]:
    missing = {table: used - _ids(getattr(rules, table)) for table, used in in_use.items()}
    return {table: str(min(rows)) for table, rows in missing.items() if rows}


def _ids(rows: Iterable[Any]) -> set[str]:
    return set(rows) if isinstance(rows, dict) else {row.id for row in rows}


def _conform(draft: Draft) -> None:
    state = draft.state
    rules, quests = state.rules, _ids(state.rules.quests)
    for square, site in sorted(state.sites.items()):
        if site.progress >= (rounds := rules.constructions[site.kind].rounds):
            draft.emit(SiteWorked(state.owners[square], square, site.kind, rounds - 1, rounds, rule=Rule.AMENDMENTS))
    for name in state.seats:
        general, company = state.generals[name], state.companies[name]
        if len(general.courting) > (rules.max_allies if rules.has_alliances else 0):
            for other in sorted(set(general.courting) - set(general.allies)):
                draft.emit(AllianceSought(name, other, False, rule=Rule.AMENDMENTS))
        for ally in () if rules.has_alliances else general.allies:
            draft.emit(AllianceChanged(name, ally, False, rule=Rule.AMENDMENTS))
        if rules.has_quests and company.quest not in quests:
            deal_quest(draft, name, None)
