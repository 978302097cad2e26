command: campaign play
maps:
  - &islands  # 1-2-3, 4-5, and 6 alone
    - {borders: [2]}
    - {borders: [3]}
    - {}
    - {borders: [5]}
    - {}
    - {}
  - &two {ana: {home: 1}, beto: {home: 2}}
cases:
  - name: with even columns lowered, the second column touches the row above and not the row below
    given: {map: "......\n......\n......", shape: hex-columns-even, generals: {ana: {home: 8}, beto: {home: 10}}, rounds: [{orders: {ana.1: move 1, beto.1: move 17}, close: false}]}
    expect: {rounds/0/orders: {ana.1: done, beto.1: not_adjacent}}
  - name: a hexagon that meets water only across a square's corner has no shore
    given:
      map: "~.....\n......"
      shape: hex-rows-odd
      generals: {ana: {home: 3, banners: [main 8], resources: 20}, beto: {home: 12, banners: [main 7], resources: 20}}
      rounds: [{orders: {ana.1: build dock, beto.1: build dock}, close: false}]
    expect: {rounds/0/orders: {ana.1: wrong_terrain, beto.1: done}}
  - name: a beaten banner falls back to a stronghold in reach before one that no way leads to
    given:
      regions: [{}, {borders: [3]}, {borders: [4]}, {borders: [5]}, {}]
      generals: {ana: {home: 2, banners: [main 3]}, beto: {home: 1, banners: [main 4], constructions: {5: city}}}
      rounds: [{orders: {ana.1: charge 4}, results: {ana: won}}]
    expect: {banners: {ana.1: 4, beto.1: 5}}
  - name: a banner is raised on another island when its own is full
    given:
      regions: *islands
      rules: {squares_per_banner: 1}
      generals: {ana: {home: 6, squares: [5]}, beto: {home: 1}}
      rounds: [{raise: {ana: scout}}]
    expect: {banners: {ana.1: 6, ana.2: 5, beto.1: 1}}
  - name: a zone on regions follows their borders
    given:
      regions: [{borders: [2, 4]}, {}, {}, {borders: [5]}, {}, {borders: [2]}]
      generals: {ana: {home: 1, banners: [main 1, scout 5]}, beto: {home: 3, constructions: {6: fortress}}}
      rounds: [{orders: {ana.1: move 2, ana.2: move 4}, close: false}]
    expect: {rounds/0/orders: {ana.1: zone_of_control, ana.2: done}}
  - name: places add to what a region says of itself
    given: {regions: [{name: A, renown: 5}, {}], places: {1: {income: 2}}, generals: *two, rounds: [{}]}
    expect: {rounds/0/income: {ana: 6, beto: 4}, generals/ana/objective: 10}
  - {name: a file needs a map or regions, given: {generals: *two}, expect: rejected, saying: "give `map`, or a list of `regions`"}
  - {name: and not both, given: {map: "..", regions: [{}, {}], generals: *two}, expect: rejected, saying: not both}
  - {name: regions take no shape, given: {shape: square, regions: [{}, {}], generals: *two}, expect: rejected, saying: take no shape}
  - {name: a shape is one of ours, given: {shape: hex, map: "..", generals: *two}, expect: rejected, saying: hex-rows-odd}
  - {name: a border is blamed on its region, given: {regions: [{}, {borders: [0]}], generals: *two}, expect: rejected, saying: "regions[1].borders: Region 2 cannot border on 0"}
  - {name: a place is on the map, given: {map: "..", places: {3: {name: X}}, generals: *two}, expect: rejected, saying: "places.3: Square 3 is not on the map"}
  - {name: water pays nobody, given: {map: "..~", places: {3: {income: 1}}, generals: *two}, expect: rejected, saying: is not land}
  - name: a region may have a club's own terrain
    given:
      regions: [{borders: [2]}, {terrain: chasm}, {}]
      rules: {terrains: {chasm: {letter: x, going: impassable}}}
      generals: {ana: {home: 1}, beto: {home: 3}}
      rounds: [{orders: {ana.1: move 2}, close: false}]
    expect: {rounds/0/orders: {ana.1: impassable}}
  - {name: but none that the rules lack, given: {regions: [{}, {terrain: swamp}], generals: *two}, expect: rejected, saying: "regions[1].terrain: “swamp” is not one of"}
