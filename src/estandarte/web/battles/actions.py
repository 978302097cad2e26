"""Everything that can be done about a battle."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime

from django.utils.translation import gettext as _

from estandarte.campaign.battles import ChooseScenario, Reinforce, Stand
from estandarte.campaign.commanders import check_survivors
from estandarte.campaign.draft import Command
from estandarte.campaign.heroes.presence import check_presence
from estandarte.campaign.heroes.records import Fall
from estandarte.campaign.heroes.tallies import FileTally, Reroll
from estandarte.campaign.postponements import DropPostponement, Postpone
from estandarte.campaign.purchases import BuyPoints
from estandarte.campaign.reports import AnswerReport, Flee, ReopenBattle, ReportResult, RuleOnBattle
from estandarte.campaign.state import Battle, Result, general_of
from estandarte.formats.photos import Photo
from estandarte.refusal import Refusal
from estandarte.web.battles import dates, postponing, versions
from estandarte.web.battles.after_battle import AfterBattle
from estandarte.web.battles.stories import SideStory, may_delete
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access, require_judge
from estandarte.web.league.viewer import Actor
from estandarte.web.models import BattleDate, BattlePhoto, BattleStory
from estandarte.web.rejections import ActionRejected, NotAllowed
from estandarte.web.versions import require_version, version_of


@contextmanager
def _lock_battle(
    actor: Actor, round_number: int, number: int, access: Access = Access.PLAYER
) -> Iterator[tuple[LockedLeague, Battle]]:
    with lock_league(actor, access, round_number=round_number) as locked:
        yield locked, locked.battle(number)


def _submit_claim(locked: LockedLeague, command: Command) -> None:
    """For a command that may say that a commander fought."""
    locked.submit(command)
    check_survivors(locked.state, command)


def stand(actor: Actor, round_number: int, number: int) -> None:
    with _lock_battle(actor, round_number, number) as (locked, _battle):
        locked.submit(Stand(number, actor.general))


def flee(actor: Actor, round_number: int, number: int) -> None:
    with _lock_battle(actor, round_number, number) as (locked, _battle):
        locked.submit(Flee(number, actor.general, locked.now))


def reinforce(actor: Actor, round_number: int, number: int, banner: str, helped: str) -> None:
    with _lock_battle(actor, round_number, number) as (locked, battle):
        if general_of(banner) != actor.general:
            raise NotAllowed(_("That banner is not yours."))
        if helped not in battle.generals or (square := battle.side_of(helped).square) is None:
            raise Refusal("not_in_battle")
        locked.submit(Reinforce(banner, square))


def buy_points(actor: Actor, round_number: int, number: int, lots: int) -> Battle:
    """`lots` is the side's total."""
    with _lock_battle(actor, round_number, number) as (locked, _battle):
        locked.submit(BuyPoints(number, actor.general, lots))
        return locked.battle(number)


def choose_scenario(actor: Actor, round_number: int, number: int, scenario: str, version: str | None = None) -> None:
    with _lock_battle(actor, round_number, number) as (locked, battle):
        require_version(version, versions.of_scenario(battle))
        locked.submit(ChooseScenario(number, actor.general, scenario))


def report_result(actor: Actor, round_number: int, number: int, result: Result) -> Battle:
    with _lock_battle(actor, round_number, number) as (locked, _battle):
        _submit_claim(locked, ReportResult(number, actor.general, result))
        return locked.battle(number)


def confirm_result(actor: Actor, round_number: int, number: int, revision: int) -> Battle:
    """`revision` is that of the report that was read."""
    with _lock_battle(actor, round_number, number) as (locked, _battle):
        locked.submit(AnswerReport(number, actor.general, revision, agrees=True))
        return locked.battle(number)


def dispute_result(actor: Actor, round_number: int, number: int, revision: int, note: str = "") -> Battle:
    with _lock_battle(actor, round_number, number) as (locked, _battle):
        locked.submit(AnswerReport(number, actor.general, revision, agrees=False, note=note))
        return locked.battle(number)


def rule_on_battle(
    actor: Actor, round_number: int, number: int, result: Result, note: str, version: str | None = None
) -> None:
    _judge(actor, round_number, RuleOnBattle(number, result, note), version)


def reopen_battle(actor: Actor, round_number: int, number: int, note: str, version: str | None = None) -> None:
    _judge(actor, round_number, ReopenBattle(number, note), version)


def _judge(actor: Actor, round_number: int, command: RuleOnBattle | ReopenBattle, version: str | None) -> None:
    with _lock_battle(replace(actor, general=""), round_number, command.battle, Access.DIRECTOR) as (locked, battle):
        require_version(version, versions.of_report(battle))
        _submit_claim(locked, command)


def _what_changed(locked: LockedLeague, battle: Battle, filed: AfterBattle) -> str:
    if filed.was_overtaken and battle.report:
        text = _("%(general)s sent the report first, so nothing was saved. Confirm theirs or dispute it.")
        return text % {"general": locked.voice.general(battle.report.author)}
    return _("The report or this side has changed since you opened it, so nothing was saved. Check it again.")


def file_after_battle(
    actor: Actor, round_number: int, number: int, filed: AfterBattle, version: str | None = None
) -> None:
    """All of it is saved, or none."""
    general = actor.general
    with _lock_battle(actor, round_number, number) as (locked, battle):
        if filed.by_director:
            require_judge(locked, battle.players)
        if general not in battle.generals:
            raise Refusal("not_in_battle")
        require_version(version, versions.of_side(locked, battle, general), _what_changed(locked, battle, filed))
        if filed.result:
            _submit_claim(locked, ReportResult(number, general, filed.result))
        if filed.tally and locked.battle(number).result.played:
            side = FileTally(number, general, filed.tally, filed.survived, filed.by_director)
            check_presence(locked.state, side)
            _submit_claim(locked, side)
            if filed.second_roll:
                locked.submit(Reroll(number, general, filed.second_roll))
        if filed.answers is not None:
            locked.submit(AnswerReport(number, general, filed.answers, filed.agrees, filed.note))
        story = SideStory(locked.seat_of[general], round_number, number)
        story.write(filed.story, actor.user)
        story.add_photos(filed.photos, actor.user)


def tell_battle(
    actor: Actor,
    round_number: int,
    number: int,
    story: str | None,
    photos: Sequence[Photo] = (),
    version: str | None = None,
) -> None:
    """Also after the close: a story changes no result."""
    with lock_league(actor, Access.PLAYER, When.ANY_TIME) as locked:
        if actor.general not in (battle := RoundHistory(locked, round_number).battle(number)).generals:
            raise Refusal("not_in_battle")
        side = SideStory(locked.seat_of[actor.general], round_number, number)
        require_version(version, versions.of_story(battle, side))
        side.write(story, actor.user)
        side.add_photos(photos, actor.user)


def reroll_wound(actor: Actor, round_number: int, number: int, fall: Fall, version: str | None = None) -> None:
    with _lock_battle(actor, round_number, number) as (locked, _battle):
        require_version(version, versions.of_fall(locked.state, number, actor.general, fall.fighter))
        locked.submit(Reroll(number, actor.general, fall))


def delete_story(actor: Actor, story_id: int, version: str | None = None) -> None:
    with lock_league(actor, Access.READER, When.ANY_TIME) as locked:
        if story := locked.league.stories.filter(pk=story_id).first():
            _require_may_delete(locked, story)
            require_version(version, version_of(story.text))
            SideStory.of(story).delete(story)


def delete_photo(actor: Actor, photo_id: int) -> None:
    with lock_league(actor, Access.READER, When.ANY_TIME) as locked:
        if photo := locked.league.photos.filter(pk=photo_id).first():
            _require_may_delete(locked, photo)
            SideStory.of(photo).delete(photo)


def _require_may_delete(locked: LockedLeague, posted: BattlePhoto | BattleStory) -> None:
    if not may_delete(locked, posted):
        raise NotAllowed(_("Only its author or a director can delete that."))


def seek_postponement(actor: Actor, round_number: int, number: int, wanted: bool, version: str | None = None) -> Battle:
    """Ask for one or agree to it; or, if it is not wanted, withdraw or decline the request."""
    command = Postpone(number, actor.general) if wanted else DropPostponement(number, actor.general)
    return _change_postponement(actor, Access.PLAYER, round_number, command, version)


def rule_on_postponement(
    actor: Actor, round_number: int, number: int, wanted: bool, note: str = "", version: str | None = None
) -> Battle:
    command = Postpone(number, note=note) if wanted else DropPostponement(number)
    return _change_postponement(replace(actor, general=""), Access.DIRECTOR, round_number, command, version)


def _change_postponement(
    actor: Actor, access: Access, round_number: int, command: Postpone | DropPostponement, version: str | None
) -> Battle:
    with _lock_battle(actor, round_number, command.battle, access) as (locked, battle):
        changed = _("The battle has changed since that page was drawn. Look at it again.")
        require_version(version, postponing.version(battle), changed)
        locked.submit(command)
        return locked.battle(command.battle)


def propose_date(
    actor: Actor, round_number: int, number: int, start: datetime, place: str, version: str | None = None
) -> bool:
    """True if that settles it: the opponent had proposed the same, or there is no opponent to ask."""
    with _lock_date(actor, round_number, number, version) as (locked, date):
        close = postponing.due_of(locked.state, locked.battle(number))
        assert close is not None
        if not locked.now < start < close:
            reason = _("Choose a time between now and the close, on %(when)s.")
            raise ActionRejected(reason % {"when": locked.voice.moment(close)}, field="start")
        echoed = (date.proposed_start, date.proposed_place) == (start, place) and date.proposed_by != actor.general
        settled = echoed or date.generals == actor.general or (date.start, date.place) == (start, place)
        date.proposed_by, date.proposed_start, date.proposed_place = actor.general, start, place
        if settled:
            dates.settle(date)
    return settled


def accept_date(actor: Actor, round_number: int, number: int, version: str | None = None) -> None:
    with _lock_date(actor, round_number, number, version) as (_locked, date):
        if not dates.is_proposed(date) or date.proposed_by == actor.general:
            raise ActionRejected(_("There is no date for you to accept. Propose one."))
        dates.settle(date)


def call_off_date(actor: Actor, round_number: int, number: int, version: str | None = None) -> None:
    """Drop the proposal or, if there is none, the agreed date."""
    with _lock_date(actor, round_number, number, version) as (_locked, date):
        if not dates.is_proposed(date):
            date.start, date.place = None, ""
        dates.drop_proposal(date)


@contextmanager
def _lock_date(
    actor: Actor, round_number: int, number: int, version: str | None
) -> Iterator[tuple[LockedLeague, BattleDate]]:
    """The date is saved on leaving."""
    with _lock_battle(actor, round_number, number) as (locked, battle):
        if actor.general not in battle.generals:
            raise ActionRejected(_("Only its own players set the date of a battle."))
        if battle.report:
            raise ActionRejected(_("This battle has a result, so it needs no date."))
        date = dates.date_of(locked.league, round_number, battle)
        changed = _("The date has changed since that page was drawn. Look at it again.")
        require_version(version, versions.of_date(date), changed)
        yield locked, date
        date.revision, date.changed_at = date.revision + 1, locked.now
        date.save()
