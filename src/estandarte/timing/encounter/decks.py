"""Drawing, flipping and discarding, with the site's decks or with real cards."""

from msgspec.structs import replace

from estandarte.timing.cards import HAND_SIZE, Card
from estandarte.timing.encounter import events, tasks
from estandarte.timing.encounter.run import Run, handles
from estandarte.timing.encounter.tasks import Ask, Seat


def playable(run: Run, seat: Seat) -> tuple[Card, ...]:
    """The cards that may come from a hand. With real cards, that is any not yet seen."""
    player = run.state.players[seat]
    return player.deck if run.state.cards == "real" and player.held else player.hand


def draw(run: Run, seat: Seat, count: int) -> None:
    while count > 0:
        _rebuild_if_empty(run, seat)
        batch = min(count, run.state.players[seat].deck_size)
        run.emit(events.Drew(seat, batch, () if run.state.cards == "real" else _pick(run, seat, batch)))
        count -= batch


def clear_table(run: Run) -> None:
    if any(player.table for player in run.state.players):
        run.emit(events.TableCleared())


def offer_cheat(run: Run, seat: Seat, model: str, purpose: tasks.Purpose) -> Card | None:
    if card := run.offer(Ask.CHEAT, seat, playable(run, seat), model=model, about=purpose):
        run.emit(events.Cheated(seat, card))
    return card


@handles
def flip(run: Run, task: tasks.Flip) -> None:
    if _rebuild_if_empty(run, task.seat):
        run.then(task)
        return
    player = run.state.players[task.seat]
    batch = min(task.count - len(task.cards), player.deck_size)
    if run.state.cards == "real":
        cards = run.ask(Ask.FLIP, task.seat, player.deck, batch, batch, about=task.purpose, amount=batch)
    else:
        cards = _pick(run, task.seat, batch)
    run.emit(events.Flipped(task.seat, cards, task.purpose))
    cards = task.cards + cards
    if len(cards) < task.count:
        run.then(replace(task, cards=cards))
    elif isinstance(task.then, tasks.Initiative):
        both = (cards[0], task.then.cards[1]) if task.seat == 0 else (task.then.cards[0], cards[0])
        run.then(replace(task.then, cards=both))
    else:
        run.then(replace(task.then, cards=cards))


@handles
def discard_at_will(run: Run, task: tasks.DiscardAtWill) -> None:
    held = run.state.players[task.seat].held
    if held and (cards := run.ask(Ask.DISCARD, task.seat, playable(run, task.seat), most=held)):
        run.emit(events.Discarded(task.seat, cards))


@handles
def refill(run: Run, task: tasks.Refill) -> None:
    draw(run, task.seat, HAND_SIZE - run.state.players[task.seat].held)


@handles
def offer_draw(run: Run, task: tasks.OfferDraw) -> None:
    if run.state.players[task.seat].stones and run.offer(Ask.DRAW_STONE, task.seat):
        run.emit(events.StoneSpent(task.seat, "draw"))
        draw(run, task.seat, 2)
        run.then(tasks.DiscardDown(task.seat))


@handles
def discard_down(run: Run, task: tasks.DiscardDown) -> None:
    if (excess := run.state.players[task.seat].held - HAND_SIZE) > 0:
        cards = run.ask(Ask.DISCARD_DOWN, task.seat, playable(run, task.seat), excess, excess, amount=excess)
        run.emit(events.Discarded(task.seat, cards))


def _rebuild_if_empty(run: Run, seat: Seat) -> bool:
    if run.state.players[seat].deck_size:
        return False
    if not run.state.players[seat].discards:
        clear_table(run)
    run.emit(events.Shuffled(seat, ran_out=True))
    return True


def _pick(run: Run, seat: Seat, count: int) -> tuple[Card, ...]:
    deck = list(run.state.players[seat].deck)
    return tuple(deck.pop(run.pick(len(deck))) for _ in range(count))
