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
  # Teams
  - name: a teammate's land is crossed and not taken, and the team adds up
    given:
      map: *field
      generals: {ana: {home: 1, team: norte}, beto: {home: 41, squares: [2], team: norte}, carla: {home: 50, team: sur}}
      rounds: [{orders: {ana.1: move 2 3}}]
    expect: {generals/ana/squares: [1, 3], generals/beto/squares: [2, 41], teams/norte/objective: 12, teams/sur/objective: 5}
  - name: teammates are not paired while there is anyone else
    given:
      map: *field
      generals: {ana: {home: 1, team: norte}, beto: {home: 3, team: norte}, carla: {home: 48, team: sur}, dani: {home: 50, team: sur}}
      rounds: [{results: {ana: won, beto: won}}]
    expect: {generals/ana/victories: 1, generals/beto/victories: 1, generals/carla/victories: 0, generals/dani/victories: 0}
  # Switches for marching
  - name: R-31 with no limit, each banner may charge
    given:
      map: *field
      rules: {charges_per_general: 0}
      generals: {ana: {home: 1, banners: [main 3, secondary 23]}, beto: {home: 50, banners: [main 4]}, carla: {home: 41, banners: [main 24]}}
      rounds: [{orders: {ana.1: charge 4, ana.2: charge 24}, results: {ana.1: won, ana.2: lost}}]
    expect: {rounds/0/orders: {ana.1: done, ana.2: done}, banners: {ana.1: 4, ana.2: 1, beto.1: 50, carla.1: 24}}
  - name: R-41 a banner may flee from its own city, which falls
    given:
      map: *field
      rules: {flight_from_assault: true, home_truce: 0}
      generals: {ana: {home: 1, banners: [main 4]}, beto: {home: 5, constructions: {50: city}}}
      rounds: [{orders: {ana.1: charge 5}, results: {ana: opponent_fled}}]
    expect: {banners: {ana.1: 5, beto.1: 50}, generals/ana/squares: [1, 4, 5]}
  - name: a garrison alone cannot flee
    given:
      map: *field
      rules: {flight_from_assault: true, home_truce: 0}
      generals: {ana: {home: 1, banners: [main 4]}, beto: {home: 5, banners: [main 50]}}
      rounds: [{orders: {ana.1: charge 5}, results: {ana: opponent_fled}}]
    expect: rejected
  - name: two banners that march on one square meet in battle, and the later one attacks
    given:
      map: *field
      rules: {meeting: battle}
      generals: {ana: {home: 1}, beto: {home: 6}}
      rounds: [{orders: {ana.1: move 2 3, beto.1: move 5 4 3}, results: {beto: won}}]
    expect:
      rounds/0/orders: {ana.1: done, beto.1: halted}
      rounds/0/battles: [{kind: field, square: 3, attacker: beto, defender: ana}]
      banners: {ana.1: 1, beto.1: 3}
  # Challenges
  - name: the winner takes a neutral stake, whoever made the challenge
    given: {regions: *valley, rules: {mode: challenges}, generals: {ana: {home: 1}, beto: {home: 3}}, rounds: [{games: [{by: ana, against: beto, stake: 4, result: lost}]}]}
    expect: {rounds/0/games: [done], generals/beto/squares: [3, 4], banners: {}, rounds/0/income: {ana: 7, beto: 9}}
  - name: a stake must be in reach, and is staked once
    given:
      regions: *valley
      rules: {mode: challenges}
      generals: {ana: {home: 1}, beto: {home: 3}}
      rounds: [{games: [{by: ana, against: beto, stake: 5}, {by: ana, against: beto, stake: 2}, {by: beto, against: ana, stake: 2}, {by: beto, against: ana}, {by: ana, against: beto}]}]
    expect: {rounds/0/games: [out_of_reach, done, already_staked, done, too_many_games]}
  - name: a plain list of territories needs no borders
    given:
      regions: [{name: A, terrain: plain}, {name: B, terrain: plain}, {name: C, terrain: plain}]
      rules: {mode: challenges, reach: anywhere}
      generals: {ana: {home: 1}, beto: {home: 2, squares: [3]}}
      rounds: [{games: [{by: ana, against: beto, stake: 2}, {by: ana, against: beto, stake: 3, result: opponent_forfeited}]}]
    expect: {rounds/0/games: [truce, done], generals/ana/squares: [1, 3]}
  - name: claims go by initiative, and a failed one costs only that try
    given:
      regions: *valley
      rules: {mode: challenges, claim_win: 3, claim_draw: 2, claim_loss: 1}
      generals: {ana: {home: 1}, beto: {home: 3}}
      rounds: [{games: [{by: ana, against: beto, result: drawn}], claims: {beto: [2, 5], ana: [2, 4]}}]
    expect: {rounds/0/claims: {ana: [done, cannot_afford], beto: [just_taken, done]}, generals/ana/squares: [1, 2], generals/beto/squares: [3, 5]}
  - name: land is claimed only from someone beaten this round
    given:
      regions: *valley
      rules: {mode: challenges, claim_win: 3, claim_draw: 2, claim_loss: 1}
      generals: {ana: {home: 1}, beto: {home: 3, squares: [2]}, carla: {home: 5, squares: [4]}}
      rounds: [{games: [{by: ana, against: beto, result: won}], claims: {ana: [4, 2]}}]
    expect: {rounds/0/claims/ana: [not_beaten, done], generals/ana/squares: [1, 2]}
  - name: a site needs no banner, and gains a round at each close
    given:
      regions: *valley
      rules: {mode: challenges}
      generals: {ana: {home: 1, squares: [4], resources: 6}, beto: {home: 3}}
      rounds: [{build: {ana: fortress 4, beto: fortress 5}}, {}]
    expect: {rounds/0/builds: {ana: done, beto: not_own_square}, sites: {4: {kind: fortress, progress: 2}}}
  - name: a repeated forfeit wins no neutral land
    given:
      regions: *valley
      rules: {mode: challenges}
      generals: {ana: {home: 1}, beto: {home: 3}}
      rounds: [{games: [{by: ana, against: beto, stake: 2, result: opponent_forfeited}]}, {games: [{by: ana, against: beto, stake: 4, result: opponent_forfeited}]}]
    expect: {generals/ana/squares: [1, 2], generals/ana/victories: 1}
  - name: an inactive general's land can be staked against anyone
    given:
      regions: *valley
      rules: {mode: challenges}
      generals: {ana: {home: 1}, beto: {home: 3}, carla: {home: 5, squares: [4], active: false}}
      rounds: [{games: [{by: ana, against: beto, stake: 4, result: won}]}]
    expect: {generals/ana/squares: [1, 4]}
  - name: a general who is boxed in reaches anywhere
    given:
      regions: *valley
      rules: {mode: challenges}
      generals: {ana: {home: 1, allies: [carla]}, beto: {home: 3}, carla: {home: 2, squares: [4]}}
      rounds: [{games: [{by: ana, against: beto, stake: 5, result: won}]}]
    expect: {rounds/0/games: [done], generals/ana/squares: [1, 5]}
