"""The lines of the public log that are about people, not the game."""

from collections.abc import Mapping
from datetime import datetime

from estandarte.i18n import _
from estandarte.narration import dates


def describe_note(code: str, general: str, actor: str, details: Mapping[str, object]) -> str:
    """`general` and `actor` are names. A person's names, in `details` too, are empty once their account is deleted."""
    text = {
        "password_reset": _(
            "%(general)s's password was reset with a link from %(actor)s. What they had saved in secret stays sealed."
        ),
        "director_added": _("%(actor)s makes %(general)s a director."),
        "director_removed": _("%(general)s is no longer a director."),
        "director_joined": _("%(actor)s becomes a director, by a link from another."),
        "director_left": _("%(actor)s is no longer a director."),
        "player_left": _("%(actor)s no longer plays the faction of %(general)s."),
        "seat_given": _("%(actor)s hands a faction over to %(general)s, from the waiting list."),
        "order_entered": _("%(actor)s enters an order that %(general)s sent by message."),
        "plan_entered": _("%(actor)s enters the plans for the close that %(general)s sent by message."),
        "order_damaged": _("An order of %(general)s was damaged on the server, so its banner holds (a house ruling)."),
        "plan_damaged": _("The claims and works of %(general)s were damaged on the server, so none is carried out."),
        "command_undone": _("A correction undoes something that %(actor)s had done, which is no longer possible."),
        "seat_claimed": _("%(actor)s claims the seat of %(general)s with a link."),
        "seat_taken_over": _("%(actor)s takes over the faction of %(former)s with a link, as %(general)s."),
        "acted_for": _("%(actor)s acts for %(general)s, who asked by message (a house ruling)."),
        "arms_changed": _("%(general)s has new arms."),
        "comment_removed": _("%(actor)s deletes someone else's comment on a battle."),
        "reminded": _("%(actor)s sends a reminder to those who still have something to do."),
        "renamed": _("%(former)s is now called %(general)s."),
        "account_renamed": _("The account of %(account)s is now called %(actor)s."),
        "seat_vacated": _(
            "%(actor)s takes the seat of %(general)s from its player. What they had saved in secret is deleted."
        ),
        "account_deleted": _("The player of %(general)s deletes their account. The seat is empty."),
        "season_opened": _("%(actor)s opens season %(season)s of the club."),
        "armies_kept": _("Returning generals keep their heroes and units, which score no Renown (a house ruling)."),
        "armies_left": _("Returning generals raise new armies (a house ruling)."),
        "wounds_kept": _("Veterans keep their permanent wounds (a house ruling)."),
        "wounds_healed": _("Every veteran's wounds are healed (a house ruling)."),
        "items_kept": _("Veterans keep their forged items (a house ruling)."),
        "items_left": _("Forged items stay in last season (a house ruling)."),
        "veterans_imported": _("%(actor)s enters heroes, items and quests from a sheet."),
        "archived": _("%(actor)s archives the league. Play and deadlines stop (a house ruling)."),
        "reopened": _("%(actor)s reopens the league."),
        "restored": _("The administrator restores the league from a backup of %(moment)s."),
        "rule_reworded": _("%(actor)s puts a rule in their own words."),
        "rule_annotated": _("%(actor)s writes a note on a rule."),
        "rule_restored": _("%(actor)s deletes the director's text on a rule."),
        "board_item_added": _("%(actor)s puts “%(title)s” on the notice board."),
        "board_item_edited": _("%(actor)s edits “%(title)s” on the notice board."),
        "board_item_removed": _("%(actor)s takes “%(title)s” off the notice board."),
        "members_item_added": _("%(actor)s puts something for members on the notice board."),
        "members_item_edited": _("%(actor)s edits something for members on the notice board."),
        "members_item_removed": _("%(actor)s takes something for members off the notice board."),
    }[code]
    if "moment" in details:
        details = {**details, "moment": dates.day_and_time(datetime.fromisoformat(str(details["moment"])))}
    facts = {key: _("Somebody") if fact == "" else fact for key, fact in {"actor": actor, **details}.items()}
    return text % {"general": general, **facts}
