# Every grid is 10 wide, so the second row is places 11-20, the third 21-30, and so on.
command: campaign play
maps:
  - &field |
    ..........
    ..........
    ..........
    ..........
    ..........
  - &valley
    - {name: Vado, terrain: plain, borders: [2, 4]}
    - {name: Mina, terrain: mountain, borders: [3]}
    - {name: Puerto, terrain: plain}
    - {name: Soto, terrain: forest, borders: [5]}
    - {name: Torre, terrain: hill, borders: [3]}
cases:
  # Boards
  - name: with odd rows shifted, the second row's third hexagon touches 4 and not 2
    given: {map: *field, shape: hex-rows-odd, generals: {ana: {home: 13}, beto: {home: 17}}, rounds: [{orders: {ana.1: move 4, beto.1: move 6}, close: false}]}
    expect: {rounds/0/orders: {ana.1: done, beto.1: not_adjacent}}
  - name: with even rows shifted it is the other way round
    given: {map: *field, shape: hex-rows-even, generals: {ana: {home: 13}, beto: {home: 17}}, rounds: [{orders: {ana.1: move 4, beto.1: move 6}, close: false}]}
    expect: {rounds/0/orders: {ana.1: not_adjacent, beto.1: done}}
  - name: with odd columns lowered, the second column touches the row below and not the row above
    given: {map: *field, shape: hex-columns-odd, generals: {ana: {home: 12}, beto: {home: 16}}, rounds: [{orders: {ana.1: move 23, beto.1: move 7}, close: false}]}
    expect: {rounds/0/orders: {ana.1: done, beto.1: not_adjacent}}
  - name: a fortress closes its six neighbours and no more
    given:
      map: *field
      shape: hex-rows-odd
      generals: {ana: {home: 1, banners: [main 13, scout 33]}, beto: {home: 50, constructions: {15: fortress}}}
      rounds: [{orders: {ana.1: move 4 5, ana.2: move 24}, close: false}]
    expect: {rounds/0/orders: {ana.1: zone_of_control, ana.2: done}}
  - name: regions touch as listed, from either side
    given: {regions: *valley, generals: {ana: {home: 1}, beto: {home: 3}}, rounds: [{orders: {ana.1: move 5, beto.1: move 5 4}, close: false}]}
    expect: {rounds/0/orders: {ana.1: not_adjacent, beto.1: done}, generals/beto/squares: [3, 4, 5]}
  - name: a border with a region that does not exist is bad input
    given: {regions: [{name: A, terrain: plain, borders: [9]}, {name: B, terrain: plain}], generals: {ana: {home: 1}, beto: {home: 2}}}
    expect: rejected
  - name: a special place pays and scores for its holder
    given: {regions: *valley, places: {2: {renown: 5, income: 2}}, generals: {ana: {home: 1}, beto: {home: 3}}, rounds: [{orders: {ana.1: move 2}}]}
    expect: {rounds/0/income: {ana: 6, beto: 4}, generals/ana/objective: 11, generals/beto/objective: 5}
