"""The words of a mail to one player. None says what an order is."""

from collections.abc import Iterable
from typing import NamedTuple

from estandarte.i18n import _
from estandarte.narration.campaign.round_events import event_label


class MailText(NamedTuple):
    subject: str
    paragraphs: list[str]

    def body(self, reader: str, account_link: str) -> str:
        greeting = _("Hello, %(name)s,") % {"name": reader}
        leave = _("You asked for these mails. Turn them off at %(link)s") % {"link": account_link}
        return "\n\n".join([greeting, *self.paragraphs, f"-- \n{leave}\n"])


def reminder(round_number: int, deadline: str, when: str, tasks: Iterable[tuple[str, str]]) -> MailText:
    """Each task is a line of text and a link."""
    subject = _("you have something to do in round %(round)s") % {"round": round_number}
    return MailText(subject, [f"{deadline}: {when}.", *(f"- {text}\n  {link}" for text, link in tasks)])


def broken_order(when: str, link: str) -> MailText:
    text = _(
        "The director has corrected the campaign, and one of your orders can no longer be carried out. "
        "Only you are told. You can change it until %(when)s."
    )
    return MailText(_("a correction affects your orders"), [text % {"when": when}, link])


def stall(cause: str, link: str) -> MailText:
    text = _("The site cannot move the round on. Nothing is lost, and it keeps trying. This page says what to do:")
    return MailText(_("a deadline has not been met"), [f"{text}\n{link}", " ".join((_("Cause:"), cause))])


def announcement(title: str, text: str, links: Iterable[str], page: str) -> MailText:
    """`links` are those that the text refers to by number."""
    addresses = "\n".join(f"[{number}] {link}" for number, link in enumerate(links, 1))
    source = _("From the league's notice board: %(link)s") % {"link": page}
    return MailText(title, [paragraph for paragraph in (text, addresses, source) if paragraph])


def round_event(title: str, news: str, page: str) -> MailText:
    return announcement(event_label(title), news, (), page)
