"""A round's annals as an article: a headline, an opening, and a section for each thing that there is to tell."""

from collections.abc import Iterator

from estandarte.campaign.settlement import BattleSettled
from estandarte.i18n import _, pgettext
from estandarte.narration.campaign.chronicle import war_phrases as phrases
from estandarte.narration.campaign.chronicle.annals import Annals
from estandarte.narration.campaign.chronicle.article import Article, Section
from estandarte.narration.campaign.chronicle.deeds import Deeds
from estandarte.narration.campaign.chronicle.pen import Headline, Pen, battles, paragraphs, squares
from estandarte.narration.campaign.chronicle.race import Race
from estandarte.narration.campaign.chronicle.realms import Realms
from estandarte.narration.campaign.chronicle.war import War
from estandarte.narration.campaign.voice import Voice

FIRST_ROUND = 10  # a weight, beside those of battles


def draft(annals: Annals, voice: Voice) -> Article:
    pen = Pen(voice, annals.round)
    war, race = War(annals, pen), Race(annals, pen)
    realms = Realms(annals, pen, told=[clash.prize for clash in war.clashes])
    claims = [*war.headlines(), *race.headlines(), *realms.headlines()]
    if annals.round == 1:
        claims.append(Headline(FIRST_ROUND, "first", {}))
    top = max(claims, key=lambda claim: claim.weight, default=Headline(0, "quiet", {}))
    sections = (
        ("", paragraphs(_opening(annals, pen))),
        (_("The turning points"), war.turning_points()),
        (_("On the other fronts") if war.turning else pgettext("chronicle", "The battles"), war.other_battles()),
        (_("Frontiers, walls and pacts"), realms.paragraphs()),
        (_("Deeds of heroes"), Deeds(annals, pen).paragraphs()),
        (_("Who rose and who fell"), race.paragraphs()),
    )
    return Article(
        pen.say(phrases.headline, top.key, **top.fields),
        tuple(Section(heading, tuple(text)) for heading, text in sections if text),
    )


def _opening(annals: Annals, pen: Pen) -> Iterator[str]:
    yield pen.say(phrases.opening, _season(annals.round, annals.after.rules.rounds), round=annals.round)
    fought = sum(event.battle.result.played for event in annals.of(BattleSettled))
    yield pen.say(phrases.opening, "fought" if fought else "unfought", battles=battles(fought))
    had, has = annals.before.owners, annals.after.owners
    free = len(has.keys() - had.keys())
    seized = sum(has.get(square, owner) != owner for square, owner in had.items())
    if free or seized:
        key = "contested" if free and seized else "settled" if free else "seized"
        yield pen.say(phrases.opening, key, free=squares(free), seized=squares(seized))
    if free and len(has) == len(annals.after.board.land):
        yield pen.say(phrases.opening, "full")


def _season(number: int, rounds: int) -> str:
    if number in (1, rounds):
        return "last" if number == rounds else "first"
    if number == (rounds + 1) // 2:
        return "half"
    return "early" if number * 5 <= rounds else "late" if number * 5 > rounds * 4 else "middle"
