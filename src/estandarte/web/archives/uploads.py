"""An archive between its preview and its import. It waits in the database, for an hour at most."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from itertools import chain
from tempfile import TemporaryFile
from typing import IO

from django.conf import settings
from django.db.models import QuerySet
from django.db.models.functions import Length
from django.utils.translation import gettext as _

from estandarte.formats.errors import BadInput
from estandarte.web import clock, jobs
from estandarte.web.models import Job, UploadPart, User
from estandarte.web.short_writes import delete_in_turns, write_in_turns

MAX_MEMBER_BYTES = 256 * 1024 * 1024  # anyone can make an account
PART_BYTES = 1024 * 1024
EXPIRY_JOB = "archives.forget_upload"


def limit_for(user: User) -> int:
    return settings.MAX_ARCHIVE_BYTES if user.is_administrator else MAX_MEMBER_BYTES


def keep(user: User, stream: IO[bytes], upload: str) -> None:
    """Replace the user's earlier upload. An empty last part says that it is whole, and has not been imported."""
    _delete(UploadPart.objects.filter(user=user))
    jobs.schedule(EXPIRY_JOB, str(user.pk), clock.now() + timedelta(hours=1))
    stream.seek(0)
    parts = chain(iter(partial(stream.read, PART_BYTES), b""), [b""])
    write_in_turns(UploadPart.objects.create(user=user, upload=upload, content=content) for content in parts)


@contextmanager
def opened(user: User, upload: str) -> Iterator[IO[bytes]]:
    with TemporaryFile() as stream:
        parts = UploadPart.objects.filter(user=user, upload=upload).order_by("pk")
        stream.writelines(parts.values_list("content", flat=True).iterator(chunk_size=1))
        if not _end_of(user, upload).exists():
            raise _gone()
        yield stream


def spend(user: User, upload: str) -> None:
    """Inside the import's transaction, so that a second tap finds nothing to import."""
    deleted, _kinds = _end_of(user, upload).delete()
    if not deleted:
        raise _gone()


def _end_of(user: User, upload: str) -> QuerySet[UploadPart]:
    """By its length, which the database knows without reading each part."""
    return UploadPart.objects.alias(size=Length("content")).filter(user=user, upload=upload, size=0)


def forget(user: User, upload: str) -> None:
    _delete(UploadPart.objects.filter(user=user, upload=upload))


def _delete(parts: QuerySet[UploadPart]) -> None:
    delete_in_turns(parts.order_by("-pk"))  # from the end, so that what is left never looks whole


def _gone() -> BadInput:
    return BadInput(_("That file has already been imported, or waited for over an hour. Nothing more was done."))


def forget_expired(job: Job) -> None:
    _delete(UploadPart.objects.filter(user=int(job.key)))
