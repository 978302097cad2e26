"""The link from a table to the odds."""

from urllib.parse import urlencode

from django.urls import reverse

from estandarte.narration.timing.outcome import describe_outcome
from estandarte.narration.timing.table import open_duel, stands_in
from estandarte.timing import cards
from estandarte.timing.cards import HAND_SIZE, MAX_EXTRA_CARDS, Card
from estandarte.timing.counting import preference
from estandarte.timing.crews import MAX_SUITS, Damage
from estandarte.timing.editions import SECOND
from estandarte.timing.encounter import View
from estandarte.timing.encounter.tasks import Ask, Scene, Seat, Stand
from estandarte.web.timing.fields import spelt


def odds_address(view: View, seat: Seat) -> str:
    """The odds page with the cards that this seat knows about, and the open duel as it stands, if it is in one."""
    asked: dict[str, object] = {"edition": SECOND.number, "hand": (view.players[seat].hand or ())[:HAND_SIZE]}
    if scene := open_duel(view):
        asked |= _duel(view, scene, seat)
    for prefix, player in (("", view.players[seat]), ("their_", view.players[1 - seat])):
        asked[f"{prefix}seen"] = [card for card in player.discards + player.table if card != asked.get(f"{prefix}card")]
    return f"{reverse('timing:odds')}?{urlencode(asked, doseq=True)}"


def _duel(view: View, scene: Scene, seat: Seat) -> dict[str, object]:
    stands = stands_in(scene)
    own = next((stand for stand in stands if view.figures[stand.model].seat == seat), None)
    if own is None:
        return {}
    asked: dict[str, object] = {
        "role": "simple" if len(stands) == 1 else "attacking" if own is scene.attack else "defending",
        "target": "" if scene.target is None else scene.target,
        "needs": spelt(scene.needs),
    }
    rival = next((stand for stand in stands if stand is not own), None)
    for stand in stands:
        values = {
            "stat": stand.stat,
            "flips": max(-MAX_EXTRA_CARDS, min(stand.flips, MAX_EXTRA_CARDS)),
            "suits": spelt(stand.suits[:MAX_SUITS]),
            "card": _card_down(view, scene, stand) or "",
        }
        if _is_final(view, scene, own, rival) if stand is own else stand.card != stand.flipped:
            values["cheated"] = "on"
        asked |= {name if stand is own else f"their_{name}": value for name, value in values.items()}
    track = next((step.flip for step in scene.steps if isinstance(step, Damage) and step.flip), None)
    is_flipped = any(turned.purpose == "damage" for turned in describe_outcome(view).turned)
    if track and scene.attack and scene.other and not is_flipped:
        asked |= dict(zip(("weak", "moderate", "severe"), track, strict=True))
        asked["armor"] = view.figures[scene.other].profile.armor
    return asked


def _card_down(view: View, scene: Scene, stand: Stand) -> Card | None:
    """While it is choosing among several, the one that the odds assume it keeps."""
    question = view.question
    if not question or (question.ask, question.about, question.model) != (Ask.KEEP, "duel", stand.model):
        return stand.card
    missing = cards.lacking(scene.needs if stand is stands_in(scene)[0] else (), stand.suits)
    return min(question.options, key=preference(stand.flips, cards.supplying(missing)))


def _is_final(view: View, scene: Scene, stand: Stand, rival: Stand | None) -> bool:
    if stand.flipped is None:
        return False
    is_to_come = ("attacker" if stand is scene.attack else "defender") in view.yet_to_cheat
    return not (is_to_come and cards.may_cheat(stand.flipped, stand.flips, rival.flipped if rival else None))
