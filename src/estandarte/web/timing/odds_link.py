"""The link from a table to the odds."""

from urllib.parse import urlencode

from django.urls import reverse

from estandarte.narration.timing.table import open_duel, stands_in
from estandarte.timing.cards import HAND_SIZE, MAX_EXTRA_CARDS
from estandarte.timing.crews import MAX_SUITS, Damage
from estandarte.timing.encounter import View
from estandarte.timing.encounter.tasks import Seat
from estandarte.web.timing.fields import spelt


def odds_address(view: View, seat: Seat) -> str:
    """The odds page with the cards that this seat knows about, and the open duel if it is in one."""
    mine, theirs = view.players[seat], view.players[1 - seat]
    asked: dict[str, object] = {
        "hand": (mine.hand or ())[:HAND_SIZE],
        "seen": mine.discards + mine.table,
        "their_seen": theirs.discards + theirs.table,
    }
    scene = open_duel(view)
    stands = stands_in(scene) if scene else []
    own = next((stand for stand in stands if view.figures[stand.model].seat == seat), None)
    if scene and own:
        asked["role"] = "simple" if len(stands) == 1 else "attacking" if own is scene.attack else "defending"
        asked |= {
            "target": "" if scene.target is None else scene.target,
            "needs": spelt(scene.needs),
        }
        for stand in stands:
            prefix = "" if stand is own else "their_"
            flips = max(-MAX_EXTRA_CARDS, min(stand.flips, MAX_EXTRA_CARDS))
            suits = spelt(stand.suits[:MAX_SUITS])
            asked |= {f"{prefix}stat": stand.stat, f"{prefix}flips": flips, f"{prefix}suits": suits}
        track = next((step.flip for step in scene.steps if isinstance(step, Damage) and step.flip), None)
        if track and scene.attack and scene.other:
            asked |= dict(zip(("weak", "moderate", "severe"), track, strict=True))
            asked["armor"] = view.figures[scene.other].profile.armor
    return f"{reverse('timing:odds')}?{urlencode(asked, doseq=True)}"
