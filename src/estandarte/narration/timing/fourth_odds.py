"""The fourth edition's odds and advice in words, and what they assume."""

from fractions import Fraction
from typing import Any, NamedTuple

from estandarte.i18n import _, ngettext
from estandarte.narration.timing.odds import distribution, outcome_report, own_chance
from estandarte.narration.timing.rulings import Ruling, from_guide
from estandarte.narration.timing.terms import card_name, comma_separated, decimal, percent, suit_names
from estandarte.timing.cards import RED_JOKER, VALUE, Card
from estandarte.timing.fourth.advice import CheatAdvice, CheatOption, EmpowerAdvice, Reversal
from estandarte.timing.fourth.duel import Outcome, Result
from estandarte.timing.fourth.odds import Odds
from estandarte.timing.fourth.question import MAX_EMPOWERING_VALUE


class Option(NamedTuple):
    card: Card | None
    name: str
    is_best: bool
    figures: tuple[str, ...]


class Advice(NamedTuple):
    verdict: str
    notes: tuple[str, ...]
    options: tuple[Option, ...]


def assumptions() -> tuple[Ruling, ...]:
    return (
        Ruling(
            "house", _("Each side keeps its highest allowed card; the attacker prefers one with the required suits.")
        ),
        Ruling("house", _("A side that would lose cheats in the lowest card that wins, if its hand is given.")),
        Ruling("house", _("The chances leave out cheating from a hand that is not given, or just for more damage.")),
        Ruling("house", _("For a trigger’s chance, a tie between equal cards goes to the card with its suit.")),
        Ruling("house", _("The advice looks at this duel alone, and not at what a card would be worth later.")),
        Ruling("house", _("The black joker may empower, and brings no suit.")),
        from_guide("10", _("To empower, discard a card of 5 or less: it gives a plus and its suit.")),
        from_guide("9", _("Only your own black joker, or a red joker that the opponent flipped, bars cheating.")),
        from_guide("10", _("Equal totals are a tie: a success, for 1 damage less.")),
        from_guide("9, 11", _("Each full 5 above the number to beat is a raise, and the red joker is one more.")),
        from_guide(
            "34, 39", _("A raise adds 1 damage, but not to magic. Armour leaves 1; a tie or cover may leave 0.")
        ),
        from_guide("7", _("If a deck runs out, the cards already seen are shuffled to make a new one.")),
    )


def odds_report(found: Odds, defending: bool) -> dict[str, Any]:
    """Every figure of an answer in the reader's notation, from the side of whoever asks."""
    empower = found.empower and _empower_advice(found.empower, defending)
    cheat = found.cheat and _cheat_advice(found.cheat)
    advice = cheat or empower
    return {
        **outcome_report(found.outcome, found.triggers, defending),
        "raises": distribution(found.outcome.raises),
        "empower": empower,
        "cheat": cheat,
        "cheats": [] if cheat else [(card, percent(chance)) for card, chance in found.outcome.cheats.items()],
        "kills": [(_attacks(count), percent(chance)) for count, chance in enumerate(found.kills, 1)],
        "kills_assume": _(
            "Later attacks repeat this duel with nobody empowering. A cheated card is spent, but every flip is from "
            "the deck as it is now. Nobody heals or draws."
        ),
        "verdict": advice.verdict if advice else "",
    }


def _attacks(count: int) -> str:
    return ngettext("In %(count)s attack", "Within %(count)s attacks", count) % {"count": count}


def _empower_advice(advice: EmpowerAdvice, defending: bool) -> Advice:
    outcomes = {option.card: option.outcome for option in advice.options}

    def chance(card: Card | None) -> str:
        return percent(own_chance(outcomes[card].success, defending))

    def figures(card: Card | None, outcome: Outcome) -> tuple[str, ...]:
        damage = (decimal(outcome.mean_damage),) if outcome.damage else ()
        return chance(card), percent(sum(outcome.cheats.values(), Fraction())), *damage

    if advice.best:
        verdict = _("Empower with the %(card)s") % {"card": card_name(advice.best)}
        notes = [_("You win %(after)s of the time, against %(before)s without.")]
        notes[0] %= {"after": chance(advice.best), "before": chance(None)}
    elif len(outcomes) > 1:
        verdict, notes = _("Do not empower"), [_("No card of your hand improves your chance of winning.")]
    else:
        verdict = _("You cannot empower")
        notes = [_("It takes a card of %(limit)s or less.") % {"limit": MAX_EMPOWERING_VALUE}]
    if (card := advice.best_for_damage) != advice.best:
        mean = {"mean": decimal(outcomes[card].mean_damage), "card": card and card_name(card)}
        with_card = _("For damage alone, the %(card)s is better: %(mean)s on average.")
        notes.append(
            (with_card if card else _("For damage alone, not empowering is better: %(mean)s on average.")) % mean
        )
    options = (
        Option(card, card_name(card) if card else _("No empowering"), card == advice.best, figures(card, outcome))
        for card, outcome in outcomes.items()
    )
    return Advice(verdict, tuple(notes), tuple(options) if len(outcomes) > 1 else ())


def _cheat_advice(advice: CheatAdvice) -> Advice:
    options = {option.card: option for option in advice.options}
    notes = [_who_may_cheat(advice)]
    if (card := advice.best_for_damage) != advice.best and card:
        text = _("The %(card)s kills.") if options[card].kills else _("With the %(card)s the damage is %(amount)s.")
        notes.append(text % {"card": card_name(card), "amount": options[card].result.damage})
    rows = (
        Option(card, card_name(card) if card else _("As the cards lie"), card == advice.best, _prospects(option))
        for card, option in options.items()
    )
    return Advice(_cheat_verdict(advice), tuple(notes), tuple(rows))


def _cheat_verdict(advice: CheatAdvice) -> str:
    winner = advice.options[0].result.winner
    if advice.best:
        return _("Cheat the %(card)s") % {"card": card_name(advice.best)}
    if advice.side is None:
        return _("The attacker is winning") if winner == "attacker" else _("The attacker is failing")
    if advice.side == winner:
        return _("Keep your card: you are winning")
    return _("No card of your hand wins") if advice.side in advice.may_cheat else _("You cannot cheat")


def _who_may_cheat(advice: CheatAdvice) -> str:
    return {
        (): _("Nobody can cheat now."),
        ("attacker",): _("Only the attacker can still cheat."),
        ("defender",): _("Only the defender can still cheat."),
        ("attacker", "defender"): _("The attacker cheats or passes first, and then the defender."),
        ("defender", "attacker"): _("The defender cheats or passes first, and then the attacker."),
    }[advice.may_cheat]


def _prospects(option: CheatOption) -> tuple[str, ...]:
    """What the cards give, and then what may yet change it."""
    lines = [_result(option.result, option.kills)]
    if option.triggers:
        lines.append(_("Triggers: %(suits)s.") % {"suits": comma_separated(map(suit_names, option.triggers))})
    if option.reversal:
        lines.append(_reversal(option.reversal))
    if len(option.possible_damage) > 1:
        least, *_between, most = option.possible_damage
        lines.append(_("The damage can still end between %(least)s and %(most)s.") % {"least": least, "most": most})
    return tuple(lines)


def _result(result: Result, kills: bool) -> str:
    if not result.success:
        return _("The attacker fails")
    parts = [_("The attacker ties") if result.tie else _("The attacker succeeds")]
    if result.raises:
        parts.append(ngettext("%(count)s raise", "%(count)s raises", result.raises) % {"count": result.raises})
    if result.damage:
        parts.append(_("damage %(amount)s") % {"amount": result.damage})
    return comma_separated([*parts, _("a kill")] if kills else parts)


def _reversal(reversal: Reversal) -> str:
    attacking = reversal.side == "attacker"
    if not reversal.cards:
        return _("No card can save the attacker.") if attacking else _("No card can save the defender.")
    text = (
        _("The attacker turns it with %(cards)s: %(count)s of %(unseen)s unseen.")
        if attacking
        else _("The defender turns it with %(cards)s: %(count)s of %(unseen)s unseen.")
    ) % {"cards": _from_lowest(reversal.cards), "count": len(reversal.cards), "unseen": reversal.unseen}
    if reversal.chance is None:
        return text
    return text + " " + _("A random hand has one %(chance)s of the time.") % {"chance": percent(reversal.chance)}


def _from_lowest(cards: tuple[Card, ...]) -> str:
    if len(cards) == 1:
        return _("the %(card)s") % {"card": card_name(cards[0])}
    if len({card[-1] for card in cards if card != RED_JOKER}) == 1:
        return _("the %(card)s or higher in that suit") % {"card": card_name(cards[0])}
    return _("%(value)s or more") % {"value": VALUE[cards[0]]}
