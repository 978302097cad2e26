"""Writing and deleting comments. They change nothing in the game, so no deadline applies."""

from django.utils.translation import gettext as _

from estandarte.web.comments.threads import LONGEST_THREAD, Thread, is_own
from estandarte.web.league import notes
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import Actor
from estandarte.web.rejections import ActionRejected, NotAllowed


def add_comment(actor: Actor, round_number: int, number: int, text: str) -> Thread:
    """Always in the writer's own name, whoever they are acting for."""
    with lock_league(actor, Access.MEMBER, When.ANY_TIME) as locked:
        locked.require_unarchived()
        thread = Thread.at(locked, round_number, number)
        if not thread.is_open:
            raise NotAllowed(_("Only the league's generals can do that."))
        if not text.strip():
            raise ActionRejected(_("Write something first."), code="empty_comment")
        if thread.comments.count() >= LONGEST_THREAD:
            reason = _("A battle takes up to %(limit)s comments.") % {"limit": LONGEST_THREAD}
            raise ActionRejected(reason, code="too_many_comments")
        locked.league.comments.create(**thread.key, seat=locked.seat, author=actor.user, text=text.strip())
        return thread


def delete_comment(actor: Actor, comment_id: int) -> None:
    with lock_league(actor, Access.MEMBER, When.ANY_TIME) as locked:
        if comment := locked.league.comments.filter(pk=comment_id).first():
            if not is_own(locked, comment):
                if not locked.is_director:
                    raise NotAllowed(_("Only its author or a director can delete that."))
                notes.add(locked, "comment_removed", None)
            comment.delete()
