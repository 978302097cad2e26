"""An archive between its preview and its import. It waits in the database, for an hour at most."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from tempfile import TemporaryFile
from typing import IO

from django.conf import settings
from django.utils.translation import gettext as _

from estandarte.formats.errors import BadInput
from estandarte.web import clock, jobs
from estandarte.web.models import Job, UploadPart, User

MAX_MEMBER_BYTES = 256 * 1024 * 1024  # anyone can make an account
PART_BYTES = 4 * 1024 * 1024
EXPIRY_JOB = "archives.forget_upload"


def limit_for(user: User) -> int:
    return settings.MAX_ARCHIVE_BYTES if user.is_administrator else MAX_MEMBER_BYTES


def keep(user: User, stream: IO[bytes], upload: str) -> None:
    """Replace the user's earlier upload. Each part is a transaction of its own, so that no order waits for long."""
    UploadPart.objects.filter(user=user).delete()
    jobs.schedule(EXPIRY_JOB, str(user.pk), clock.now() + timedelta(hours=1))
    stream.seek(0)
    for content in iter(partial(stream.read, PART_BYTES), b""):
        UploadPart.objects.create(user=user, upload=upload, content=content)


@contextmanager
def opened(user: User, upload: str) -> Iterator[IO[bytes]]:
    with TemporaryFile() as stream:
        parts = UploadPart.objects.filter(user=user, upload=upload).order_by("pk")
        stream.writelines(parts.values_list("content", flat=True).iterator(chunk_size=1))
        if not stream.tell():
            raise _gone()
        yield stream


def spend(user: User, upload: str) -> None:
    """Inside the import's transaction, so that a second tap finds nothing to import."""
    deleted, _kinds = UploadPart.objects.filter(user=user, upload=upload).delete()
    if not deleted:
        raise _gone()


def _gone() -> BadInput:
    return BadInput(_("That file has already been imported, or waited for over an hour. Nothing more was done."))


def forget_expired(job: Job) -> None:
    UploadPart.objects.filter(user=int(job.key)).delete()
