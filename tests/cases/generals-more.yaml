command: generals inspect
board: &board
  supply: &supply [[A, x], [x, Mill], [Mill, Farm], [Farm, y], [y, B], [A, z], [z, Fort], [Fort, y]]
  roads: [[x, w], [w, z], [w, v], [v, Mill]]
  buildings: [Mill, Farm, Fort]
  bases: &bases {red: A, blue: B}
line: &line {supply: [[A, x], [x, Mill], [Mill, B]], roads: [[A, B]], buildings: [Mill], bases: *bases}
cases:
  - name: a road that carries no supply lifts no siege
    given: {board: *line, turn: red, held: {Mill: {owner: red, regiments: 3}}, armies: {red.1: {at: Mill, regiments: 2}, blue.1: {at: x, regiments: 4}}}
    expect: {besieged: [Mill], reinforcements: 2, held/Mill: {owner: red, regiments: 1}, armies/red.1: {at: Mill, regiments: 2}}
  - name: a base is never besieged
    given: {board: *board, turn: red, held: {A: {owner: red, regiments: 5}}, armies: {blue.1: {at: x, regiments: 1}, blue.2: {at: z, regiments: 1}}}
    expect: {besieged: [], held/A/regiments: 5, reinforcements: 2}
  - name: an enemy garrison with no general cuts no supply
    given: {board: *board, turn: red, held: {Mill: {owner: blue, regiments: 9}, Farm: {owner: red, regiments: 2}}, armies: {blue.1: {at: y, regiments: 1}}}
    expect: {besieged: []}
  - name: an enemy general in a building cuts the supply that passes it
    given: {board: *board, turn: red, held: {Mill: {owner: blue}, Farm: {owner: red, regiments: 2}}, armies: {blue.1: {at: y, regiments: 1}, blue.2: {at: Mill, regiments: 1}}}
    expect: {besieged: [Farm], held/Farm: {owner: red, regiments: 0}}
  - name: only the player whose turn it is suffers
    given: {board: *line, turn: blue, held: {Mill: {owner: red, regiments: 3}}, armies: {blue.1: {at: x, regiments: 4}}}
    expect: {besieged: [], held/Mill/regiments: 3, reinforcements: 2}
  - name: a general with no regiments is at home, and besieges nobody
    given: {board: *line, turn: red, held: {Mill: {owner: red, regiments: 3}}, armies: {blue.1: {at: x, regiments: 0}}}
    expect: {besieged: [], armies/blue.1: {at: B, regiments: 0}}
  - name: a siege takes the highest number first, and whoever it sends home no longer costs reinforcements
    given: {board: *line, turn: red, held: {Mill: {owner: red, regiments: 0}},
            armies: {red.10: {at: Mill, regiments: 1}, red.2: {at: Mill, regiments: 3}, blue.1: {at: x, regiments: 4}}}
    expect: {armies/red.10: {at: A, regiments: 0}, armies/red.2: {at: Mill, regiments: 2}, reinforcements: 2}
  - name: generals too many are counted after the siege
    given: {board: *line, turn: red, held: {Mill: {owner: red, regiments: 0}},
            armies: {red.1: {at: Mill, regiments: 5}, red.2: {at: Mill, regiments: 5}, red.3: {at: Mill, regiments: 5}, red.4: {at: Mill, regiments: 2}, blue.1: {at: x, regiments: 4}}}
    expect: {armies/red.4/at: A, armies/red.3/regiments: 5, reinforcements: 0}
  - name: the highest-numbered general pays for each general too many, and nobody pays what he cannot
    given: {board: *board, turn: red, armies: {red.1: {at: x, regiments: 4}, red.2: {at: w, regiments: 4}, red.3: {at: z, regiments: 4}, red.4: {at: v, regiments: 3}}}
    expect: {armies/red.4: {at: A, regiments: 0}, armies/red.3/regiments: 4}
  - name: a general in the base is outside the limit and pays nothing
    given: {board: *board, turn: red, armies: {red.1: {at: x, regiments: 4}, red.2: {at: w, regiments: 4}, red.3: {at: z, regiments: 5}, red.4: {at: A, regiments: 3}}}
    expect: {armies/red.4/regiments: 3, armies/red.3/regiments: 3}
  - name: places may be numbers, and the bases may be listed as buildings
    given: {board: {supply: [[1, 2], [2, 3], [3, 4]], buildings: [1, 3, 4], bases: {red: 1, blue: 4}}, turn: red,
            held: {3: {owner: red, regiments: 2}}, armies: {blue.1: {at: 2, regiments: 1}}}
    expect: {besieged: ["3"], reinforcements: 4}
  - {name: a misspelt key, given: {board: *board, turn: red, armys: {}}, expect: rejected, saying: did you mean “armies”}
  - {name: a third side, given: {board: *board, turn: green}, expect: rejected, saying: "turn: "}
  - {name: a general with no number, given: {board: *board, turn: red, armies: {red.0: {at: x, regiments: 1}}}, expect: rejected, saying: as in red.1}
  - {name: an army off the board, given: {board: *board, turn: red, armies: {red.1: {at: Mil, regiments: 1}}}, expect: rejected, saying: did you mean “Mill”}
  - {name: fewer than no regiments, given: {board: *board, turn: red, armies: {red.1: {at: x, regiments: -1}}}, expect: rejected, saying: armies.red.1.regiments}
  - {name: holding open ground, given: {board: *board, turn: red, held: {x: {owner: red}}}, expect: rejected, saying: not a building}
  - {name: holding the enemy base, given: {board: *board, turn: red, held: {B: {owner: red}}}, expect: rejected, saying: game would be over}
  - {name: enemies on one place, given: {board: *board, turn: red, armies: {red.1: {at: x, regiments: 1}, blue.1: {at: x, regiments: 1}}}, expect: rejected, saying: both sides}
  - {name: a general in an enemy building, given: {board: *board, turn: red, armies: {red.1: {at: B, regiments: 1}}}, expect: rejected, saying: belongs to the other side}
  - {name: one base for both, given: {board: {supply: *supply, bases: {red: A, blue: A}}, turn: red}, expect: rejected, saying: must be different}
  - {name: a building off the board, given: {board: {supply: *supply, buildings: [Keep], bases: *bases}, turn: red}, expect: rejected, saying: "board.buildings[0]"}
  - {name: a building with no supply, given: {board: {supply: [[A, B]], roads: [[A, Mill]], buildings: [Mill], bases: *bases}, turn: red}, expect: rejected, saying: no supply route joins “Mill”}
  - {name: a building supplied from one base only, given: {board: {supply: [[A, Mill], [x, B]], roads: [[Mill, x]], buildings: [Mill], bases: *bases}, turn: red}, expect: rejected, saying: no supply route joins}
  - {name: a road with three ends, given: {board: {supply: [[A, x, B]], bases: *bases}, turn: red}, expect: rejected, saying: joins two different places}
  - {name: a road to itself, given: {board: {supply: [[A, B], [A, A]], bases: *bases}, turn: red}, expect: rejected, saying: "board.supply[1]"}
  - {name: a road of both kinds, given: {board: {supply: [[A, B]], roads: [[B, A]], bases: *bases}, turn: red}, expect: rejected, saying: already a supply route}
  - {name: an island, given: {board: {supply: [[A, B]], roads: [[p, q]], bases: *bases}, turn: red}, expect: rejected, saying: cannot be reached}
  - {name: a drawing that leaves a place out, given: {board: {supply: [[A, B]], bases: *bases, places: {A: {x: 1, y: 1}}}, turn: red}, expect: rejected, saying: “B” has no position}
