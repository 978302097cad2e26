"""Small random boards of every kind."""

from estandarte.campaign.board import Board, Shape


def _letters(dice, count):
    return "".join(dice.choices(".hfm~", [6, 1, 1, 1, 1], k=count))


def _grid(dice, shape):
    width, height = dice.randint(5, 9), dice.randint(4, 7)
    return Board(tuple(_letters(dice, width) for _row in range(height)), shape)


def _graph(dice, pieces):
    """Each piece is a random tree with more borders added, so it is connected and seldom planar."""
    regions = list(range(1, dice.randint(24, 50)))
    dice.shuffle(regions)
    cuts = sorted(dice.sample(range(1, len(regions)), pieces - 1))
    borders = []
    for start, end in zip([0, *cuts], [*cuts, len(regions)], strict=True):
        piece = regions[start:end]
        borders += [(region, dice.choice(piece[:at])) for at, region in enumerate(piece) if at]
        borders += [dice.sample(piece, 2) for _border in range(dice.randrange(len(piece)))]
    return Board.of_regions(_letters(dice, len(regions)), borders)


BOARDS = {
    "squares": lambda dice: _grid(dice, Shape.SQUARE),
    "hexagons": lambda dice: _grid(dice, dice.choice([shape for shape in Shape if shape.is_hexagonal])),
    "a connected graph": lambda dice: _graph(dice, 1),
    "a graph in pieces": lambda dice: _graph(dice, dice.choice([2, 3, 6, 15])),
}


def as_regions(board):
    borders = ((square, other) for square, others in board.neighbours.items() for other in others)
    return Board.of_regions("".join(board.rows), borders)
