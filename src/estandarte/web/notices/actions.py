"""Changing where notices go."""

from estandarte.web.models import CalendarFeed, ReminderChoice, Seat, User


def revoke_feed(seat: Seat) -> None:
    CalendarFeed.objects.filter(seat=seat).delete()


def set_discord_id(user: User, discord_id: str) -> None:
    ReminderChoice.objects.update_or_create({"discord_id": discord_id}, user=user)


def stop_private_notices(user: User) -> None:
    """For an account that a stranger may have held: a mail says more than a rival may know, and could go to them."""
    CalendarFeed.objects.filter(user=user).delete()
    ReminderChoice.objects.filter(user=user).update(by_mail=False)
