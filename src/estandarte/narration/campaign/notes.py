"""The lines of the public log that are about people, not the game."""

from collections.abc import Mapping

from estandarte.i18n import _


def describe_note(code: str, general: str, actor: str, details: Mapping[str, object]) -> str:
    """`general` and `actor` are names. The actor's is empty once their account is deleted."""
    text = {
        "password_reset": _(
            "%(general)s's password was reset with a link from %(actor)s. Orders saved before then stay sealed."
        ),
        "director_added": _("%(actor)s makes %(general)s a director."),
        "director_removed": _("%(general)s is no longer a director."),
        "director_joined": _("%(actor)s becomes a director, by a link from another."),
        "director_left": _("%(actor)s is no longer a director."),
        "player_left": _("%(actor)s no longer plays the faction of %(general)s."),
        "seat_given": _("%(actor)s hands a faction over to %(general)s, from the waiting list."),
        "order_entered": _("%(actor)s enters an order that %(general)s sent by message."),
        "command_undone": _("A correction undoes something that %(actor)s had done, which is no longer possible."),
        "seat_claimed": _("%(actor)s claims the seat of %(general)s with a link."),
        "seat_vacated": _("%(actor)s takes the seat of %(general)s from its player. Any pending orders are deleted."),
        "account_deleted": _("The player of %(general)s deletes their account. The seat is empty."),
        "restored": _("The administrator restores the league from a backup of %(moment)s."),
    }[code]
    return text % {"general": general, "actor": actor or _("Somebody"), **details}
