"""Everything that a general can do about their armies, heroes, quest and items."""

import secrets
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from estandarte.campaign.heroes import rewards
from estandarte.campaign.heroes.armies import ListArmy
from estandarte.campaign.heroes.battle_lists import ListForBattle
from estandarte.campaign.heroes.forge import ForgeItem
from estandarte.campaign.heroes.quests import ChooseQuest
from estandarte.campaign.heroes.records import Part, Recruit
from estandarte.refusal import Refusal
from estandarte.web.heroes.battle_lists import BattleListCard, battle_list_card
from estandarte.web.heroes.cards import CompanyCard, FighterCard, ListCard
from estandarte.web.league.lock import lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import Actor
from estandarte.web.models import FighterNotes
from estandarte.web.rejections import ActionRejected
from estandarte.web.versions import require_version

Notes = Mapping[str, Mapping[str, object]]  # by fighter
REWARD_CHOICES = {"activate": rewards.ActivateReward, "permanent": rewards.MakePermanent, "buy": rewards.SpendFeats}


class ListEntry(NamedTuple):
    """A hero or unit, with what no rule reads about it."""

    recruit: Recruit
    kind: str = ""
    models: int = 1
    equipment: str = ""


def new_id() -> str:
    """For a hero, unit or item."""
    return secrets.token_hex(8)


def save_list(
    actor: Actor, number: int, entries: Sequence[ListEntry], link: str = "", text: str = "", version: str | None = None
) -> None:
    """Replace the list of the general's banner of that number."""
    with lock_league(actor, Access.PLAYER) as locked:
        company = CompanyCard(locked, actor.general)
        if (army := company.army(number)) is None:
            raise Refusal("no_such_banner")
        _require_list_version(version, army)
        notes = _notes_of(entries)
        _keep_former_notes(locked, company, army.cards, notes)
        locked.submit(ListArmy(army.banner.id, tuple(entry.recruit for entry in entries)))
        company.seat.army_notes.update_or_create(banner=army.banner.id, defaults={"link": link, "text": text})
        _save_notes(locked, company, notes)


def save_battle_list(
    actor: Actor,
    round_number: int,
    number: int,
    entries: Sequence[ListEntry],
    link: str = "",
    text: str = "",
    version: str | None = None,
) -> BattleListCard:
    """Replace the general's list for one battle. With no entries, their banner's list fights."""
    with lock_league(actor, Access.PLAYER, round_number=round_number) as locked:
        company, notes = CompanyCard(locked, actor.general), _notes_of(entries)
        saved, seat = battle_list_card(company, round_number, locked.battle(number)), company.seat
        _require_list_version(version, saved)
        if (link or text) and not entries:
            raise ActionRejected(_("A list for a battle needs at least one entry to keep its link and text."))
        serving = {fighter.id for fighter in company.serving}
        unattached = {key: details for key, details in notes.items() if key not in serving}
        _keep_former_notes(locked, company, (), unattached)
        locked.submit(ListForBattle(number, actor.general, tuple(entry.recruit for entry in entries)))
        seat.army_notes.update_or_create(banner=saved.key, defaults={"link": link, "text": text})
        seat.battle_fighter_notes.filter(round=saved.first_round, battle=number).delete()
        for key, details in notes.items():
            seat.battle_fighter_notes.create(round=saved.first_round, battle=number, fighter=key, **details)
        _save_notes(locked, company, unattached)
        return battle_list_card(CompanyCard(locked, actor.general), round_number, locked.battle(number))


def _require_list_version(version: str | None, saved: ListCard) -> None:
    changed = _("The list was changed elsewhere after you opened it. Save again to replace that.")
    require_version(version, saved.version, changed)


def _notes_of(entries: Sequence[ListEntry]) -> Notes:
    return {
        entry.recruit.id: FighterNotes(kind=entry.kind, count=entry.models, equipment=entry.equipment).details
        for entry in entries
    }


def _save_notes(locked: LockedLeague, company: CompanyCard, notes: Notes) -> None:
    company.seat.fighter_notes.exclude(fighter__in=locked.state.companies[company.general].fighters).delete()
    for key, details in notes.items():
        company.seat.fighter_notes.update_or_create(fighter=key, defaults=details)


def _keep_former_notes(locked: LockedLeague, company: CompanyCard, listed: Sequence[FighterCard], new: Notes) -> None:
    """Of all that the new list changes or leaves out. Between two entries of the journal, only the first counts."""
    for card in (*listed, *(card for card in company.reserve if card.fighter.id in new)):
        if (old := (card.notes or FighterNotes()).details) != new.get(card.fighter.id):
            moment = {"round": locked.state.round, "sequence": locked.sequence}
            company.seat.former_fighter_notes.get_or_create(fighter=card.fighter.id, **moment, defaults=old)


def choose_reward(actor: Actor, fighter: str, choice: str, achievement: str, version: str | None = None) -> None:
    """`choice` is a key of `REWARD_CHOICES`."""
    with lock_league(actor, Access.PLAYER) as locked:
        require_version(version, CompanyCard(locked, actor.general).card(fighter).version)
        locked.submit(REWARD_CHOICES[choice](actor.general, fighter, achievement))


def choose_quest(actor: Actor, quest: str, version: str | None = None) -> None:
    with lock_league(actor, Access.PLAYER) as locked:
        require_version(version, CompanyCard(locked, actor.general).quest_version)
        locked.submit(ChooseQuest(actor.general, quest))


def forge_item(
    actor: Actor, name: str, grade: str, parts: tuple[Part, Part], bearer: str, version: str | None = None
) -> str:
    """Returns the new item's id."""
    with lock_league(actor, Access.PLAYER) as locked:
        changed = _("Your items or the prices have changed since you opened this, so nothing was forged.")
        require_version(version, CompanyCard(locked, actor.general).forge_version, changed)
        locked.submit(ForgeItem(actor.general, key := new_id(), name, grade, parts, bearer))
    return key
