"""Speaking to the mail server, and what its refusals mean."""

import re
import smtplib
from collections.abc import Callable
from email.utils import parseaddr
from typing import Any

from django.conf import settings
from django.core.mail.backends import smtp
from django.utils.encoding import punycode

# RFC 3463's codes for the recipient's address or mailbox, or the usual words of a server that gives no such code.
_BAD_RECIPIENT = re.compile(
    rb"5\.(?:1\.(?:[1-46]|10)|2\.1)\b|unknown (?:user|recipient)|user unknown|no such (?:user|mailbox)|unrouteable",
    re.IGNORECASE,
)


def own_domain() -> str:
    """The sender's. Python would give the machine's name, which is often `localhost`, and servers refuse that."""
    return punycode(parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2])


class Backend(smtp.EmailBackend):
    @property
    def connection_class(self) -> Callable[..., smtplib.SMTP]:
        connect: Any = smtplib.SMTP_SSL if self.use_ssl else smtplib.SMTP
        return lambda host, port, **options: connect(host, port, **options | {"local_hostname": own_domain()})


def is_hopeless(error: OSError) -> bool:
    """Whether this mail can never go. Any other refusal, such as to relay, passes or is for the operator to mend."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return all(code >= 500 and _BAD_RECIPIENT.search(reason) for code, reason in error.recipients.values())
    return isinstance(error, smtplib.SMTPDataError) and error.smtp_code >= 500


def describe(error: OSError) -> str:
    """The server's own words, where it gave any."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        error = smtplib.SMTPResponseException(*next(iter(error.recipients.values())))
    if isinstance(error, smtplib.SMTPResponseException):
        reason = error.smtp_error
        return f"{error.smtp_code} {reason.decode(errors='replace') if isinstance(reason, bytes) else reason}"
    return str(error) or type(error).__name__
