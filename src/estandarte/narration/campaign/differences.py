"""What differs between two states of a league, in words. A state holds no secrets, so neither does this."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from estandarte.campaign.adjustments.scores import count_of, counts_of
from estandarte.campaign.heroes.records import Fighter
from estandarte.campaign.heroes.wounds import passing_wounds
from estandarte.campaign.renown import scores
from estandarte.campaign.ruleset import Row
from estandarte.campaign.state import Construction, Site, State
from estandarte.i18n import _
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.adjustments import count_name, works_name
from estandarte.narration.campaign.heroes.terms import row_name
from estandarte.narration.campaign.voice import Voice

Fact = tuple[str, str, object]  # a key that both states agree on, a label, and a value


class Change(NamedTuple):
    label: str
    before: str
    after: str


class RealmChanges(NamedTuple):
    general: str
    changes: list[Change]
    gained: str  # squares
    lost: str


def realm_changes(before: Voice, after: Voice) -> list[RealmChanges]:
    """Only for the generals of whom something differs."""
    old, new = _GeneralFacts(before), _GeneralFacts(after)
    realms = [
        RealmChanges(
            general,
            _changes(old.of(general, new), new.of(general, old)),
            terms.listed(sorted(new.land[general] - old.land[general])),
            terms.listed(sorted(old.land[general] - new.land[general])),
        )
        for general in before.state.seats
        if old.records_of(general) != new.records_of(general)
    ]
    return [realm for realm in realms if realm.changes or realm.gained or realm.lost]


def league_changes(before: Voice, after: Voice) -> list[Change]:
    return _changes(_league_facts(before), _league_facts(after))


def changed_squares(before: State, after: State) -> list[int]:
    """Those whose owner, works or banners differ."""
    return sorted({square for square, _thing in _contents(before) ^ _contents(after)})


def _changes(before: Iterable[Fact], after: Iterable[Fact]) -> list[Change]:
    old, new = ({key: (label, str(value)) for key, label, value in facts} for facts in (before, after))
    labels = {key: label for key, (label, _value) in (old | new).items()}
    changes = (Change(label, *(facts.get(key, ("", ""))[1] for facts in (old, new))) for key, label in labels.items())
    return [change for change in changes if change.before != change.after]


def _contents(state: State) -> set[tuple[int, object]]:
    banners = ((banner.square, (banner.id, banner.kind)) for banner in state.banners.values())
    return {*state.owners.items(), *state.constructions.items(), *state.sites.items(), *banners}


def _league_facts(voice: Voice) -> Iterator[Fact]:
    state = voice.state
    yield "initiative", _("Initiative"), ", ".join(map(voice.general, state.initiative))
    if playoff := state.playoff:
        games = (" – ".join(map(voice.general, one.generals)) for one in playoff.matches)
        yield "playoff", _("The play-off"), "; ".join(games)
    if state.champion:
        yield "champion", _("The title"), voice.general(state.champion)


class _GeneralFacts:
    """All that can be said of each general in one state."""

    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self.state = voice.state
        self.scores = scores(self.state)
        self.land: defaultdict[str, set[int]] = defaultdict(set)
        for square, owner in self.state.owners.items():
            self.land[owner].add(square)
        self.items: defaultdict[tuple[str | None, str | None], list[str]] = defaultdict(list)  # by general and bearer
        for _key, item in sorted(self.state.items.items()):
            self.items[item.general, item.bearer].append(item.name)

    def records_of(self, name: str) -> tuple[object, ...]:
        """All that `of` reads. A correction leaves most generals as they were."""
        state, company = self.state, self.state.companies[name]
        works = {square: state.constructions.get(square) or state.sites.get(square) for square in self.land[name]}
        items = [self.items[name, fighter] for fighter in company.fighters]
        figures = self.scores[name].renown, state.debts.get(name)
        return state.rules, state.generals[name], company, state.banners_of(name), works, items, figures

    def of(self, name: str, other: "_GeneralFacts") -> Iterator[Fact]:
        """Less what is plainly the same in the other state, which is most of it and slow to word."""
        state, general, company = self.state, self.state.generals[name], self.state.companies[name]
        same_rules = state.rules == other.state.rules
        yield "renown", _("Renown"), self.scores[name].renown
        for count in counts_of(state.rules):
            yield count, count_name(count), count_of(state, name, count)
        yield "debt", _("Resources owed"), state.debts.get(name, 0)
        yield "squares", _("Squares"), len(self.land[name])
        yield from self._on_the_map(name)
        if not (same_rules and general.milestones == other.state.generals[name].milestones):
            reached = (terms.milestone(each, state.rules) for each in sorted(general.milestones))
            yield "milestones", _("Milestones"), terms.listed(reached)
        yield "missed", _("Rounds missed in a row"), general.missed
        yield "active", _("Faction"), _("In play") if general.active else _("Inactive")
        yield "allies", _("Allies"), terms.listed(map(self.voice.general, general.allies))
        yield "team", _("Team"), self.voice.team(general.team)
        yield "quest", _("Quest"), row_name(state.rules.quests, company.quest)
        for fighter in company.in_order():
            if not (same_rules and self._is_same(name, fighter, other)):
                for label, value in self._traits(name, fighter):
                    yield f"{fighter.id} {label}", f"{fighter.name} · {label}", value

    def _is_same(self, name: str, fighter: Fighter, other: "_GeneralFacts") -> bool:
        same_items = self.items[name, fighter.id] == other.items[name, fighter.id]
        return same_items and other.state.companies[name].fighters.get(fighter.id) == fighter

    def _on_the_map(self, name: str) -> Iterator[Fact]:
        state = self.state
        for banner in state.banners_of(name):
            place = _("on %(square)s, at risk") if banner.at_risk else _("on %(square)s")
            label = terms.capitalised(self.voice.banner(banner.id))
            yield f"{banner.id} {banner.kind}", label, place % {"square": banner.square}
        for square in sorted(self.land[name]):
            works: Construction | Site | None = state.constructions.get(square) or state.sites.get(square)
            if works:
                text = works_name(state.rules, works)
                if isinstance(works, Construction) and works.builder != name:
                    text = _("%(construction)s (captured)") % {"construction": text}
                yield f"works {square}", _("Square %(square)s") % {"square": square}, text

    def _traits(self, name: str, fighter: Fighter) -> Iterator[tuple[str, object]]:
        rules = self.state.rules
        yield _("Feats"), fighter.feats
        yield _("Achievements"), _names(rules.achievements, (mark.id for mark in fighter.achievements))
        yield _("Permanent reward"), _names(rules.achievements, filter(None, [fighter.permanent]))
        yield _("Wounds suffered"), _names(rules.wounds, (mark.id for mark in fighter.wounds))
        yield _("Wounds for the next battle"), _names(rules.wounds, passing_wounds(rules, fighter))
        yield _("Permanent wounds"), _names(rules.wounds, fighter.scars)
        yield _("Forged items"), terms.listed(self.items[name, fighter.id])


def _names(table: Iterable[Row], keys: Iterable[str]) -> str:
    times = Counter(row_name(table, key) for key in keys)
    return terms.listed(name if count == 1 else f"{name} ×{count}" for name, count in sorted(times.items()))
