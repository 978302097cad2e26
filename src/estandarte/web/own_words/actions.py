"""A director writes on the rules and on the notice board. Each use is a line of the public log."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from estandarte.campaign.citations import Rule
from estandarte.campaign.round_events import AnnounceEvent, WithdrawEvent
from estandarte.web import outbox
from estandarte.web.league import notes
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import Actor
from estandarte.web.models import BoardItem, RuleText
from estandarte.web.rejections import ActionRejected
from estandarte.web.versions import require_version, version_of


def rule_text_version(written: RuleText | None) -> str:
    return version_of(written and (written.text, written.replaces))


def write_on_rule(actor: Actor, rule: Rule, text: str, *, replaces: bool = False, version: str | None = None) -> None:
    """With no text, the rule reads as it did at first."""
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        held = locked.rule_texts.get(rule)
        if (held and (held.text, held.replaces)) == ((text, replaces) if text else None):
            return
        require_version(version, rule_text_version(held))
        if text:
            written = {"text": text, "replaces": replaces, "saved_at": locked.now}
            locked.league.rule_texts.update_or_create(rule=rule, defaults=written)
            notes.add(locked, "rule_reworded" if replaces else "rule_annotated", None, rule=rule)
        else:
            locked.league.rule_texts.filter(rule=rule).delete()
            notes.add(locked, "rule_restored", None, rule=rule)


class Content(NamedTuple):
    title: str
    text: str = ""
    address: str = ""
    members_only: bool = False

    @classmethod
    def of(cls, item: BoardItem) -> "Content":
        return cls(item.title, item.text, item.address, item.members_only)


def item_version(item: BoardItem) -> str:
    return version_of(*Content.of(item))


def add_item(actor: Actor, kind: BoardItem.Kind, content: Content, *, send: bool = False) -> BoardItem:
    """`send` also posts it in the league's channel, and mails it to the members who take mail."""
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        league, limit = locked.league, BoardItem.MOST[kind]
        if league.board_items.filter(kind=kind).count() >= limit:
            raise ActionRejected(_("A league keeps at most %(limit)s of these. Remove one first.") % {"limit": limit})
        item = league.board_items.create(
            number=_next_number(locked), kind=kind, posted_at=locked.now, **content._asdict()
        )
        _log(locked, "added", item)
        if send:
            outbox.post(league, outbox.Kind.ANNOUNCEMENT, locked.state.round, number=item.number)
            outbox.mail_members(locked.league, outbox.Kind.ANNOUNCEMENT, locked.state.round, number=item.number)
        return item


def _log(locked: LockedLeague, change: str, item: BoardItem) -> None:
    """Visitors read the log, so it has no title for an item that they may not read."""
    if item.members_only:
        notes.add(locked, f"members_item_{change}", None, number=item.number)
    else:
        notes.add(locked, f"board_item_{change}", None, number=item.number, title=item.title)


def _strike_titles(locked: LockedLeague, item: BoardItem) -> None:
    """From the time when it was public, perhaps by a slip."""
    for change in ("added", "edited"):
        titled = locked.league.notes.filter(code=f"board_item_{change}", details__number=item.number)
        titled.update(code=f"members_item_{change}", details={"number": item.number})


def _next_number(locked: LockedLeague) -> int:
    """The log keeps the numbers of the items that have been removed."""
    removals = locked.league.notes.filter(code__in=("board_item_removed", "members_item_removed"))
    removed = (note.details.get("number") for note in removals)
    used = (*locked.league.board_items.values_list("number", flat=True), *removed)
    return max((number for number in used if isinstance(number, int)), default=0) + 1


def edit_item(actor: Actor, number: int, content: Content, version: str | None = None) -> BoardItem:
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        if (item := locked.league.board_items.filter(number=number).first()) is None:
            raise ActionRejected(_("That is no longer on the notice board."), code="not_found")
        if content != Content.of(item):
            require_version(version, item_version(item))
            item.title, item.text, item.address, item.members_only = content
            item.edited_at = locked.now
            item.save()
            _log(locked, "edited", item)
            if item.members_only:
                _strike_titles(locked, item)
        return item


def remove_item(actor: Actor, number: int, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        if item := locked.league.board_items.filter(number=number).first():
            require_version(version, item_version(item))
            item.delete()
            _log(locked, "removed", item)


def announce_event(actor: Actor, command: AnnounceEvent) -> None:
    with lock_league(actor, Access.DIRECTOR) as locked:
        locked.submit(command)


def withdraw_event(actor: Actor, number: int) -> None:
    with lock_league(actor, Access.DIRECTOR) as locked:
        locked.submit(WithdrawEvent(number))
