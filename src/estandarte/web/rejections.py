"""How every action of the site says no."""

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _


class ActionRejected(Exception):
    """Nothing has changed. `reason` is for the person who asked, and `code` for a program.

    `rule` is the id of the rule that forbids it, and `field` the form field at fault, where there is one.
    """

    def __init__(self, reason: str, *, code: str = "declined", rule: str = "", field: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.code = code
        self.rule = rule
        self.field = field


class StaleVersion(ActionRejected):
    """What the form showed has changed since."""

    def __init__(self, reason: str = "") -> None:
        usual = _("This has changed since you opened it, so nothing was saved. Check it and try again.")
        super().__init__(reason or usual, code="stale_version")


class NotAllowed(ActionRejected, PermissionDenied):
    """It is not this person's to do. Django answers it with a 403."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason, code="forbidden")


class DamagedJournal(Exception):
    """A stored entry cannot be read."""
