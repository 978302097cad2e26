"""An encounter's open question: what is asked, why, and what each answer means."""

from typing import NamedTuple

from estandarte.i18n import _, ngettext, pgettext
from estandarte.narration.timing.rulings import Ruling, rulings_for
from estandarte.narration.timing.terms import action_name, card_name, comma_separated, condition_name, suit_name
from estandarte.timing.encounter import View
from estandarte.timing.encounter.duels import PLUS
from estandarte.timing.encounter.tasks import Ask, Question
from estandarte.timing.order import Rule

CARD_QUESTIONS = (Ask.DISCARD, Ask.DISCARD_DOWN, Ask.FLIP, Ask.KEEP, Ask.CHEAT)


class QuestionText(NamedTuple):
    prompt: str
    decline: str = ""  # what choosing nothing means
    accept: str = ""  # the button for a yes, or for sending several choices


def question_text(question: Question) -> QuestionText:
    values = {"model": question.model, "about": question.about, "amount": question.amount}
    if question.ask in (Ask.FLIP, Ask.KEEP, Ask.CHEAT):
        values["about"] = purpose_name(question.about)
    text = _question_texts(question.amount)[question.ask]
    return text._replace(prompt=text.prompt % values)


def option_name(question: Question, option: str) -> str:
    if question.ask in CARD_QUESTIONS:
        return card_name(option)
    if question.ask is Ask.DUEL_STONE:
        return _("A plus") if option == PLUS else suit_name(option)
    if question.ask is Ask.ACT:
        return action_name(option)
    if question.ask is Ask.ORDER:
        return order_option_name(option)
    is_yes = question.ask in (Ask.DRAW_STONE, Ask.REFLIP, Ask.APPLIES, Ask.PREVENT)
    return question_text(question).accept if is_yes else option


def answer_text(player: str, question: Question, choice: tuple[str, ...]) -> str:
    """A decision that has been made, in one sentence."""
    text = question_text(question)
    answer = comma_separated(option_name(question, option) for option in choice) or text.decline
    values = {"player": player, "question": text.prompt, "answer": answer}
    return _("%(player)s answered “%(answer)s” to “%(question)s”") % values


def order_option_name(option: str) -> str:
    model, colon, effect = option.rpartition(": ")
    return model + colon + condition_name(effect) if colon else option


def purpose_name(purpose: str) -> str:
    return {
        "initiative": pgettext("flip for", "initiative"),
        "duel": pgettext("flip for", "the duel"),
        "damage": pgettext("flip for", "damage"),
        "prevention": pgettext("flip for", "prevention"),
        "last_turn": pgettext("flip for", "another turn"),
    }[purpose]


def phase_name(phase: str) -> str:
    return {
        "draw": _("Draw phase"),
        "initiative": _("Initiative phase"),
        "activation": _("Activation phase"),
        "end": _("End phase"),
        "over": _("The encounter is over"),
    }[phase]


def question_rulings(view: View, question: Question) -> tuple[Ruling, ...]:
    if question.ask is Ask.ORDER:
        if question.about == Rule.ABILITY:
            return (Ruling("source", _("A player orders their own simultaneous abilities, model by model.")),)
        return rulings_for(Rule(question.about), reading=view.reading)
    ruling = {
        Ask.DISCARD: Ruling("source", _("First discard what you like; then you draw up to your limit.")),
        Ask.FIRST_PLAYER: Ruling("source", _("The winner of the initiative chooses. Player 1 activates first.")),
        Ask.REFLIP: Ruling("house", _("The lower card decides first, and each player may flip again once.")),
        Ask.DUEL_STONE: Ruling("unconfirmed", _("Stones are spent before the flip, the defender’s first.")),
        Ask.TARGET_IN_SIGHT: Ruling(
            "source", _("A target must be in line of sight, unless the action says otherwise.")
        ),
        Ask.KEEP: Ruling("background", _("A plus keeps any card; a minus the lowest, or the red joker.")),
        Ask.CHEAT: Ruling("background", _("In a duel, the lower total cheats first.")),
        Ask.TRIGGER: Ruling("background", _("The lower total declares first. One trigger each.")),
        Ask.BLAST: Ruling("unconfirmed", _("Blasts deal one band of damage less.")),
        Ask.PREVENT: Ruling(
            "unconfirmed", _("A prevention flip stops 1, 2 or 3 damage; the red joker all, the black none.")
        ),
    }.get(question.ask)
    return (ruling,) if ruling else ()


def _question_texts(amount: int) -> dict[Ask, QuestionText]:
    spend, save, nobody = _("Spend a stone"), _("Save the stone"), pgettext("models in an area", "Nobody")
    discard, these = pgettext("cards", "Discard"), _("These models")
    return {
        Ask.DISCARD: QuestionText(_("Discard any cards before you draw?"), _("Keep them all"), discard),
        Ask.DRAW_STONE: QuestionText(_("Spend a soulstone to draw two cards and discard two?"), save, spend),
        Ask.DISCARD_DOWN: QuestionText(
            ngettext("Discard %(amount)s card", "Discard %(amount)s cards", amount), "", discard
        ),
        Ask.FLIP: QuestionText(
            ngettext("Flip %(amount)s card for %(about)s", "Flip %(amount)s cards for %(about)s", amount),
            accept=_("These cards"),
        ),
        Ask.REFLIP: QuestionText(_("Spend a soulstone to flip for initiative again?"), save, spend),
        Ask.FIRST_PLAYER: QuestionText(_("Who is Player 1 this turn?")),
        Ask.ACTIVATE: QuestionText(_("Which model activates?")),
        Ask.ACT: QuestionText(_("%(model)s has %(amount)s AP. What does it do?"), _("End the activation")),
        Ask.TARGET: QuestionText(
            _("Whom does %(about)s target? It needs no line of sight."), _("Choose another action")
        ),
        Ask.TARGET_IN_SIGHT: QuestionText(
            _("Whom does %(about)s target, in line of sight?"), _("Choose another action")
        ),
        Ask.DUEL_STONE: QuestionText(_("Does %(model)s spend a soulstone on this duel?"), save),
        Ask.KEEP: QuestionText(_("Which card does %(model)s keep for %(about)s?")),
        Ask.CHEAT: QuestionText(_("Does %(model)s cheat fate for %(about)s?"), _("Do not cheat")),
        Ask.TRIGGER: QuestionText(_("Does %(model)s declare a trigger?"), _("No trigger")),
        Ask.APPLIES: QuestionText(_("%(model)s: does %(about)s apply?"), _("Not this time"), _("It applies")),
        Ask.AREA: QuestionText(_("Which models does %(about)s reach from %(model)s?"), nobody, these),
        Ask.BLAST: QuestionText(
            ngettext(
                "Place %(amount)s blast marker. Who else is under it?",
                "Place %(amount)s blast markers. Who else is under them?",
                amount,
            ),
            nobody,
            these,
        ),
        Ask.ORDER: QuestionText(_("These happen at once. Which goes next?")),
        Ask.PREVENT: QuestionText(
            _("%(model)s is about to suffer %(amount)s damage. Flip to prevent it?"), save, spend
        ),
        Ask.REMINDER: QuestionText("%(model)s: %(about)s", pgettext("reminder", "Done")),
        Ask.SCORE: QuestionText(_("How many victory points did you earn this turn?")),
    }
