"""A crowded mid-season scene, with every sign on it."""

from random import Random

from estandarte.campaign.board import Board, Terrain
from estandarte.cartography.generate import generate_map
from estandarte.cartography.geometry import propose_borders
from estandarte.cartography.heraldry import shield_for
from estandarte.cartography.layout import PinnedRegions
from estandarte.cartography.scene import Arrow, Banner, Construction, Realm, Scene, Work, Zone

NAMES = (
    "Marca del Cuervo, Valdehierro, Peñas Rojas, Clan Colmillo, Orden del Alba, Bosque Viejo, Los Errantes, "
    "Puerto Ceniza, Torre Umbría, Señorío de Azor, Horda Gris, Almenara, Liga del Sur, Túmulos, Yunque Negro, "
    "Casa Áspid, Río Amargo, Montefrío, Hijos del Trueno, Salinas, Corte de Otoño, Brezal, Toros de Piedra, "
    "Vega Alta, Fraguas, La Compañía Libre"
)


def as_regions(board, count=None):
    """The first squares of a board, each as a region with its pin somewhere near the square's middle."""
    random, squares = Random(1), board.squares[:count]
    pins = tuple(
        (100 * column + random.uniform(15, 85), 100 * row + random.uniform(15, 85))
        for column, row in map(board.position, squares)
    )
    layout = PinnedRegions((100 * board.width, 100 * (board.position(squares[-1])[1] + 1)), pins)
    return Board.of_regions("".join(board.rows)[:count], propose_borders(layout)), layout


def mid_season(board=None, homes=None, seed=2):
    if board is None:
        made = generate_map(26, seed)
        board, homes = made.board, made.homes
    random, names = Random(seed), NAMES.split(", ")
    realms = tuple(Realm(f"r{i}", names[i % 26], shield_for(i)) for i in range(len(homes)))
    lands = {realm.key: [home] for realm, home in zip(realms, homes, strict=True)}
    owners = {land[0]: key for key, land in lands.items()}
    for _ in range(15):
        for key, land in lands.items():
            edge = [n for s in land for n in board.neighbours[s] if n in board.land and n not in owners]
            if edge:
                land.append(max(random.choices(edge, k=5), key=edge.count))
                owners[land[-1]] = key
    banners, constructions, zones, arrows, battles, works = [], [], [], [], [], []
    for i, (key, land) in enumerate(lands.items()):
        constructions.append(Construction(land[0], "city", is_home=True))
        for square in random.sample(land[1:], min(2, len(land) - 1)):
            kind = random.choice(["fortress", "city", "city"])
            kind = kind if board.land.issuperset(board.neighbours[square]) else "dock"
            kind = "pass" if board.terrain[square] is Terrain.MOUNTAIN else kind
            constructions.append(Construction(square, kind, random.choice([1, 3, 3]), 3))
            if kind == "fortress" and constructions[-1].progress == 3:
                zones.append(Zone(key, (square, *board.neighbours[square])))
        kinds = ["main", *random.sample(["secondary", "scout", "artillery"], 2)]
        for number, (kind, square) in enumerate(zip(kinds, random.sample(land, min(3, len(land))), strict=False), 1):
            banners.append(Banner(square, key, kind, number, at_risk=random.random() < 0.06))
            route = [square]
            for _ in range(random.randint(1, 3)):
                onward = [
                    n
                    for n in board.neighbours[route[-1]]
                    if n in board.land and board.distance(n, square) == len(route)
                ]
                route += random.sample(onward, min(1, len(onward)))
            if number == 1:
                order = ("charge", "move", "charge", "support", "move", "retreat")[i % 6]
                arrows.append(Arrow(key, tuple(route), order))
                battles += route[-1:] * (order == "charge")
            elif number == 2:
                arrows.append(Arrow(key, tuple(route), "move", 1 if i % 4 == 0 else None))
            elif i % 5 == 0:
                works.append(Work(square, "raze" if i % 2 else "build"))
    parts = map(tuple, (banners, constructions, zones, arrows, battles, works))
    return Scene(
        board, realms, owners, *parts, emphasis="r1", title="La Liga del Martillo", description="Ronda 9 de 20"
    )
