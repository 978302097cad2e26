# A club's own terrains and constructions. The maps are 10 wide.
command: campaign play
cases:
  - name: a swamp is difficult and a chasm is never entered
    given:
      map: ".sss......\n..x.......\n"
      rules: {terrains: {swamp: {letter: s, going: difficult}, chasm: {letter: x, going: impassable}}}
      generals: {ana: {home: 1, banners: [main 1, scout 12]}, beto: {home: 20}}
      rounds: [{orders: {ana.1: move 2 3 4, ana.2: move 13}, close: false}]
    expect: {rounds/0/orders: {ana.1: too_far, ana.2: impassable}}
  - name: a mine is built only on its terrain, and pays at once
    given:
      map: ".m........\n..........\n"
      rules: {constructions: {mine: {cost: 4, rounds: 1, garrison: 0, defences: 0, income: 3, renown: 1, built_on: [mountain]}}}
      generals: {ana: {home: 1, banners: [main 2]}, beto: {home: 20, banners: [main 19]}}
      rounds: [{orders: {ana.1: build mine, beto.1: build mine}}]
    expect: {rounds/0/orders: {ana.1: done, beto.1: wrong_terrain}, constructions: {1: city, 2: mine, 20: city}, rounds/0/income/ana: 7}
