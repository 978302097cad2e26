"""What must agree between a league's journal and its other tables. No fault says what an order was."""

import hashlib
from collections.abc import Iterator

from django.utils.encoding import force_bytes

from estandarte.campaign.calendar import deadline
from estandarte.campaign.challenges.plans import PlanOpened, plan_receipt
from estandarte.campaign.close import RoundClosed
from estandarte.campaign.orders import receipt
from estandarte.campaign.resolution import OrderResolved, OrdersRevealed
from estandarte.campaign.state import State
from estandarte.web.backups.journal_check import JournalCheck
from estandarte.web.challenges import secret_plans
from estandarte.web.league.store import DEADLINE_JOB
from estandarte.web.models import Entry, Job, League
from estandarte.web.orders import secret_orders


def check_receipts(league: League, journal: JournalCheck) -> tuple[int, list[str]]:
    """How many receipts were held against a resolution, and the faults."""
    saved, checked = secret_orders.receipts(league), 0
    faults = [
        f"round {number}: the saved order of banner {banner} cannot be read"
        for number, receipts in saved.items()
        for banner, given in receipts.items()
        if given is None
    ]
    # An imported league, whose opening no account here has signed, left its earlier receipts on the other site.
    began_here = Entry.objects.filter(game__league=league, sequence=0, actor__isnull=False).exists()
    for sequence, number, revealed in _resolutions(journal):
        if not began_here and all(number < later for later in saved):
            continue
        receipts = saved.get(number, {})
        checked += len(receipts)
        for banner in sorted(receipts.keys() | revealed.keys()):
            place = f"entry {sequence}, the resolution of round {number},"
            if banner not in revealed:
                faults.append(f"{place} leaves out the saved order of banner {banner}")
            elif banner not in receipts:
                faults.append(f"{place} reveals an order of banner {banner} that is not among those saved")
            elif receipts[banner] not in (None, revealed[banner]):
                faults.append(f"{place} reveals an order of banner {banner} that does not match its receipt")
    return checked, faults


def _resolutions(journal: JournalCheck) -> Iterator[tuple[int, int, dict[str, str]]]:
    """Each one's sequence number and round, and the receipts that anybody could work out from what it published."""
    for sequence, body in journal.live.items():
        for revealed in body.events:
            if isinstance(revealed, OrdersRevealed):
                given = {it.banner: it.order for it in body.events if isinstance(it, OrderResolved) and it.order}
                receipts = {
                    banner: receipt(salt, revealed.round, banner, given[banner])
                    for banner, salt in revealed.salts.items()
                    if banner in given
                }
                yield sequence, revealed.round, receipts


def check_plans(league: League, journal: JournalCheck) -> tuple[int, list[str]]:
    """How many receipts were held against a close, and the faults. An imported close has opened none."""
    saved, checked = secret_plans.receipts(league), 0
    faults = [
        f"round {number}: the saved plan of general {general} cannot be read"
        for number, receipts in saved.items()
        for general, given in receipts.items()
        if given is None
    ]
    for sequence, body in journal.live.items():
        for number in (event.round for event in body.events if isinstance(event, RoundClosed)):
            opened = {
                each.general: plan_receipt(each.salt, number, each.general, each.plan)
                for each in body.events
                if isinstance(each, PlanOpened) and each.salt
            }
            receipts = saved.get(number, {})
            checked += len(receipts)
            faults += [
                f"entry {sequence}, the close of round {number}, does not match the saved plan of general {general}"
                for general in sorted(receipts.keys() | opened.keys())
                if receipts.get(general, "") not in (None, opened.get(general))
            ]
    return checked, faults


def check_league(league: League, journal: JournalCheck, *, timed: bool) -> Iterator[str]:
    """Not `timed` in the backup of one league, which holds no jobs."""
    yield from _repeated_steps(journal)
    if journal.state is not None:
        yield from _missing_seats_and_jobs(league, journal.state, timed)
    for pk, number, image, digest in league.photos.values_list("pk", "round", "image", "digest").iterator(10):
        if hashlib.sha256(force_bytes(image)).hexdigest() != digest:
            yield f"round {number}: photo {pk} has been altered since it was uploaded"
    for image, digest in league.pictures.values_list("large", "digest").iterator(1):
        if hashlib.sha256(force_bytes(image)).hexdigest() != digest:
            yield "a picture of the map has been altered since it was uploaded"


def _repeated_steps(journal: JournalCheck) -> Iterator[str]:
    first: dict[tuple[str, int], int] = {}
    for sequence, body in journal.live.items():
        for event in body.events:
            if isinstance(event, OrdersRevealed | RoundClosed):
                verb = "resolves" if isinstance(event, OrdersRevealed) else "closes"
                if (earlier := first.setdefault((verb, event.round), sequence)) != sequence:
                    yield f"entry {sequence} {verb} round {event.round}, as entry {earlier} already did"


def _missing_seats_and_jobs(league: League, state: State, timed: bool) -> Iterator[str]:
    for general in sorted(set(state.seats) - set(league.seats.values_list("general", flat=True))):
        yield f"general {general} is in the journal and has no seat"
    waits_for_ruling = state.schedule is not None and state.schedule.held
    scheduled = Job.objects.filter(kind=DEADLINE_JOB, key=str(league.pk), done_at=None).exists()
    if timed and deadline(state) and not waits_for_ruling and not scheduled:
        yield f"round {state.round}: nothing is scheduled to meet the deadline"
