"""Regions with no layout, as a card for each under its holder: in HTML for a page, and in SVG for a poster."""

from collections import defaultdict
from math import ceil
from typing import NamedTuple

from estandarte.cartography import pieces
from estandarte.cartography.heraldry import arms, draw_shield
from estandarte.cartography.legend import legend
from estandarte.cartography.looks import sign_key
from estandarte.cartography.overlay import realms_for_script
from estandarte.cartography.realms import of_realm
from estandarte.cartography.scene import Landmark, Realm, Scene
from estandarte.cartography.standing import UNOWNED, Placer
from estandarte.cartography.svg import IVORY, LETTERING, escape, shortened
from estandarte.i18n import _, ngettext, pgettext

PRINTED_COLUMNS, PRINTED_HEIGHT, HEADING_HEIGHT, GAP = 4, 70, 46, 8


class Card(NamedTuple):
    square: int
    name: str
    facts: list[str]
    borders: str
    picture: str
    """In a box 48 across around the origin."""


class Holding(NamedTuple):
    realm: Realm | None
    tint: str
    cards: list[Card]

    @property
    def name(self) -> str:
        return self.realm.name if self.realm else pgettext("places", "Unclaimed")

    @property
    def tally(self) -> str:
        count = ngettext("%(count)s region", "%(count)s regions", len(self.cards)) % {"count": len(self.cards)}
        return f"{self.realm.team.name} · {count}" if self.realm and self.realm.team else count


def draw_cards(scene: Scene) -> str:
    """One self-contained `.map-overlay`, which can replace another of the same board."""
    holdings, definitions = _holdings(scene)
    sections = []
    for holding in holdings:
        cards = "".join(
            f'<button type="button" class="map-card" data-square="{card.square}">'
            f'<svg viewBox="-24 -24 48 48" aria-hidden="true" {pieces.INKED}>{card.picture}</svg>'
            f"<span><b>{escape(card.name)}</b> <small>{escape(' · '.join(card.facts))}</small> "
            f'<small class="map-neighbours">{escape(card.borders)}</small></span></button>'
            for card in holding.cards
        )
        shield = draw_shield(holding.realm.shield) if holding.realm else ""
        rule = f'<svg class="map-rule" aria-hidden="true"><rect width="100%" height="9" fill="{holding.tint}"/></svg>'
        sections.append(
            f'<div class="map-holding" role="group" aria-label="{escape(holding.name)}" '
            f"{of_realm(holding.realm.key if holding.realm else '')}>"
            f"<p>{shield}<b>{escape(holding.name)}</b> <small>{escape(holding.tally)}</small></p>"
            f"{rule}{cards}</div>"
        )
    hidden = f'<svg width="0" height="0" aria-hidden="true"><defs>{definitions}</defs></svg>'
    return f'<div class="map-overlay" {realms_for_script(scene)}>{hidden}{"".join(sections)}</div>'


def print_cards(scene: Scene, width: int) -> tuple[str, int]:
    """Also gives the height."""
    holdings, definitions = _holdings(scene)
    card_width, top, drawn = (width + GAP) // PRINTED_COLUMNS - GAP, 0, []
    room = card_width - 66
    for holding in holdings:
        shield = f'<g transform="translate(15 22)scale(.44)">{arms(holding.realm.shield)}</g>' if holding.realm else ""
        drawn.append(
            f'<g transform="translate(0 {top})">{shield}<text x="{38 * bool(shield)}" y="31" font-size="22">'
            f'{escape(holding.name)} <tspan font-size="15">· {escape(holding.tally)}</tspan></text></g>'
        )
        top += HEADING_HEIGHT
        for i, card in enumerate(holding.cards):
            row, column = divmod(i, PRINTED_COLUMNS)
            drawn.append(
                f'<g transform="translate({column * (card_width + GAP)} {top + row * (PRINTED_HEIGHT + GAP)})">'
                f'<rect width="{card_width}" height="{PRINTED_HEIGHT}" rx="6" fill="{IVORY}" stroke="{holding.tint}" '
                f'stroke-width="2.5"/><g transform="translate(29 28)" {pieces.INKED}>{card.picture}</g>'
                f'<text x="60" y="25" font-size="17">{escape(shortened(card.name, room / 17))}</text>'
                f'<text x="60" y="44" font-size="11">{escape(shortened(" · ".join(card.facts), room / 11))}</text>'
                f'<text x="8" y="63" font-size="10">{escape(shortened(card.borders, (card_width - 16) / 10))}</text>'
                "</g>"
            )
        top += ceil(len(holding.cards) / PRINTED_COLUMNS) * (PRINTED_HEIGHT + GAP)
    return f"<defs>{definitions}</defs><g {LETTERING}>{''.join(drawn)}</g>", top


def _holdings(scene: Scene) -> tuple[list[Holding], str]:
    """The viewer's first, then the largest, and last what nobody holds. Also the drawings that the cards use."""
    placer = Placer(dict.fromkeys(scene.board.squares, (0, 0)), scene.realms)
    held: defaultdict[str | None, list[Card]] = defaultdict(list)
    for card in _cards(scene, placer):
        held[scene.owners.get(card.square)].append(card)
    realms = sorted(scene.realms, key=lambda realm: (realm.key != scene.emphasis, -len(held[realm.key])))
    holdings = [Holding(realm, placer.tints[realm.key], held[realm.key]) for realm in realms]
    holdings.append(Holding(None, UNOWNED, held[None]))
    return [holding for holding in holdings if holding.cards], placer.definitions


def _cards(scene: Scene, placer: Placer) -> list[Card]:
    signs = {sign.key: sign for sign in legend(looks=scene.looks)}
    given = {landmark.square: landmark.name for landmark in scene.landmarks if landmark.name}
    names = {square: given.get(square) or _("Region %(number)s") % {"number": square} for square in scene.board.squares}
    terrains_differ = len(set(scene.board.terrain.values())) > 1
    facts = {
        square: [str(square)] * (square in given) + [signs[sign_key(terrain)].label] * terrains_differ
        for square, terrain in scene.board.terrain.items()
    }
    pictures = {
        square: placer.place(signs[sign_key(terrain)].drawing, square)
        for square, terrain in scene.board.terrain.items()
    }
    realm_names = {realm.key: realm.name for realm in scene.realms}
    built, flagged = {each.square for each in scene.constructions}, {each.square for each in scene.banners}

    def add(square: int, picture: str, *words: str) -> None:
        pictures[square] += picture
        facts[square] += words

    for each in scene.constructions:
        words = signs["home" if each.is_home else each.kind].label
        progress = f" {each.progress}/{each.rounds}" * (each.progress < each.rounds)
        add(
            each.square,
            placer.construction(each, scene.owners.get(each.square), each.square in flagged),
            words + progress,
        )
    for banner in scene.banners:
        visitor = f" ({realm_names[banner.realm]})" * (banner.realm != scene.owners.get(banner.square))
        add(banner.square, placer.banner(banner, banner.square in built), signs[banner.kind].label + visitor)
    for landmark in scene.landmarks:
        add(landmark.square, placer.worth(landmark), *_worth(landmark))
    for arrow in scene.arrows:
        if len(arrow.squares) > 1:
            halted = f" ({signs['halted'].label})" * (arrow.steps_taken in range(len(arrow.squares) - 1))
            add(arrow.squares[0], "", f"{signs[arrow.kind].label}: {names[arrow.squares[-1]]}{halted}")
    for work in scene.works:
        add(work.square, placer.work(work), signs[work.kind].label)
    for square in scene.battles:
        add(square, placer.battle(square, square in built | flagged), signs["battle"].label)
    for mark in scene.marks:
        if mark.kind == "home":
            add(mark.square, placer.home(mark.square, mark.label), signs["home"].label)
        elif mark.kind == "stake":
            add(mark.square, placer.stake(mark.square, mark.square in built), signs["stake"].label)
        elif mark.kind == "claim":
            add(mark.square, placer.claim(mark.square, mark.label), f"{signs['claim'].label}: {mark.label}")
    return [
        Card(square, names[square], facts[square], _borders(scene, square, given), pictures[square])
        for square in scene.board.squares
    ]


def _borders(scene: Scene, square: int, names: dict[int, str]) -> str:
    """A list with no borders at all has nothing to say of them."""
    if beside := scene.board.neighbours[square]:
        return _("Borders: %(places)s") % {"places": ", ".join(names.get(other, str(other)) for other in beside)}
    return _("Borders nothing") if scene.board.borders else ""


def _worth(landmark: Landmark) -> list[str]:
    figures = ((landmark.renown, _("Renown +%(figure)s")), (landmark.income, _("Income +%(figure)s")))
    return [(words % {"figure": figure}).replace(" ", "\N{NO-BREAK SPACE}") for figure, words in figures if figure]
