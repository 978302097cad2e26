# The finer points. Every map is 10 wide, so the second row is squares 11-20, the third 21-30, and so on.
command: campaign play
maps:
  - &field |
    ..........
    ..........
    ..........
    ..........
    ..........
  - &rough |
    .hff.m....
    ..........
    ..~~~.....
    ..~~~.....
    ..........
cases:
  # Calendar and orders
  - name: R-01 a file cannot play more rounds than the season has
    given: {map: *field, rules: {rounds: 1}, generals: &apart {ana: {home: 1}, beto: {home: 50}}, rounds: [{}, {}]}
    expect: rejected
    saying: the season has 1 rounds
  - name: R-31 a route cannot come back to where it began
    given: {map: *field, generals: *apart, rounds: [{orders: {ana.1: move 2 1, beto.1: move 50}, close: false}]}
    expect: {rounds/0/orders: {ana.1: repeats_square, beto.1: not_adjacent}}
  - name: R-11 an artillery train spends its whole movement on one forest
    given:
      map: *rough
      generals: {ana: {home: 1, banners: [main 1, artillery 2, artillery 15]}, beto: {home: 50}}
      rounds: [{orders: {ana.2: move 3, ana.3: move 4 5}, close: false}]
    expect: {rounds/0/orders: {ana.2: done, ana.3: too_far}}
  - name: R-110 of those equally due for the raid, one goes who spares the others a rematch
    given:
      map: "....................\n...................."
      rules: {home_truce: 0}
      generals: {ada: {home: 1}, bru: {home: 7}, cai: {home: 11}, dan: {home: 16}, eva: {home: 19}}
      rounds:
        - {pairings: [[ada, dan], [bru, cai], [eva]], results: {ada: drawn, bru: drawn, eva: drawn}}
        - {orders: {dan.1: charge 17 18 19}}
    expect: {rounds/1/battles/1/points: {ada: 2000, cai: 2000}, rounds/1/battles/2/points: {bru: 2000}}
  - name: R-21 a club can change one figure of one table
    given: {map: *field, rules: {banners: {main: {budget: 5}}}, generals: *apart, rounds: [{orders: {ana.1: move 2 3 4 5 6}, close: false}]}
    expect: {banners/ana.1: 6}
  - name: R-12 a rival's dock is no way into the water, even when taken on the way
    given:
      map: *rough
      generals: {ana: {home: 21}, beto: {home: 50, constructions: {22: dock}}}
      rounds: [{orders: {ana.1: move 22 23}}, {orders: {ana.1: move 22}}, {orders: {ana.1: move 23}, close: false}]
    expect: {rounds/0/orders/ana.1: water, rounds/2/orders/ana.1: done, constructions/22: dock}
  - name: R-16 a banner caught in a zone can leave it but not move within it
    given:
      map: *field
      generals: {ana: {home: 1, banners: [main 24, scout 14]}, beto: {home: 50, constructions: {25: fortress}}}
      rounds: [{orders: {ana.1: move 23, ana.2: move 15}, close: false}]
    expect: {rounds/0/orders: {ana.1: done, ana.2: zone_of_control}}
  - name: R-16 where zones overlap, each owner passes
    given:
      map: *field
      generals: {ana: {home: 22, constructions: {23: fortress}}, beto: {home: 50, constructions: {25: fortress}}}
      rounds: [{orders: {ana.1: move 23 24}, close: false}]
    expect: {banners/ana.1: 24}
  - name: R-15 a march takes an ally's land and destroys a site on it
    given:
      map: *field
      generals: {ana: {home: 21, allies: [beto]}, beto: {home: 50, resources: 6, banners: [main 23]}}
      rounds: [{orders: {beto.1: build fortress}}, {orders: {beto.1: move 24}}, {orders: {ana.1: move 22 23}, close: false}]
    expect: {sites: {}, generals/ana/squares: [21, 22, 23]}
  - name: of one general's banners the oldest wins a dead heat
    given:
      map: *field
      generals: {ana: {home: 21, banners: [main 21, secondary 25]}, beto: {home: 50}}
      rounds: [{orders: {ana.2: move 24 23, ana.1: move 22 23}, close: false}]
    expect: {rounds/0/orders: {ana.1: done, ana.2: halted}}

  # Charges
  - name: a charge needs a rival, and a general makes only one
    given:
      map: *field
      generals:
        ana: {home: 1, banners: [main 22, secondary 32, scout 42, scout 12], allies: [carla]}
        beto: {home: 50, banners: [main 23, scout 43]}
        carla: {home: 10, banners: [main 13]}
      rounds: [{orders: {ana.1: charge 21, ana.2: charge 23, ana.3: charge 43, ana.4: charge 13}, close: false}]
    expect: {rounds/0/orders: {ana.1: no_target, ana.2: done, ana.3: too_many_charges, ana.4: allied}}
  - name: a general defends one battle a round
    given:
      map: *field
      generals: {ana: {home: 22}, beto: {home: 50, banners: [main 23, scout 27]}, carla: {home: 30}}
      rounds: [{orders: {ana.1: charge 23, carla.1: charge 29 28 27}, close: false}]
    expect: {rounds/0/orders: {ana.1: done, carla.1: turned_away}, banners/carla.1: 28}
  - name: a charger that is charged first is pinned, and its target goes free
    given:
      map: *field
      generals: {ana: {home: 1, banners: [main 22]}, beto: {home: 50, banners: [main 23]}, carla: {home: 10, banners: [main 26]}}
      rounds: [{orders: {ana.1: charge 23, beto.1: charge 24 25 26, carla.1: move 27}, close: false}]
    expect: {rounds/0/orders: {ana.1: done, beto.1: pinned, carla.1: done}}
  - name: a pinned builder pays nothing, a pinned hold is pinned, and a refusal stays one
    given:
      map: *field
      generals:
        ana: {home: 1, banners: [main 22]}
        beto: {home: 50, resources: 8, banners: [main 23]}
        carla: {home: 10, banners: [main 26]}
        dani: {home: 41, banners: [main 27]}
        eva: {home: 45, banners: [main 39]}
        fran: {home: 47, banners: [main 40]}
      rounds: [{orders: {ana.1: charge 23, beto.1: build city, carla.1: charge 27, dani.1: hold, eva.1: charge 40, fran.1: raze}, close: false}]
    expect: {rounds/0/orders: {beto.1: pinned, dani.1: pinned, fran.1: nothing_to_raze}, generals/beto/resources: 8, sites: {}}
  - name: charges on each other are not mutual when one stands in a garrison
    given:
      map: *field
      rules: {home_truce: 0}
      generals: {ana: {home: 22}, beto: {home: 50, banners: [main 23]}}
      rounds: [{orders: {ana.1: charge 23, beto.1: charge 22}, close: false}]
    expect: {rounds/0/orders: {ana.1: done, beto.1: pinned}, rounds/0/battles: [{kind: field, attacker: ana}]}
  - name: R-44 in a mutual battle both sides may be supported
    given:
      map: *field
      generals: {ana: {home: 1, banners: [main 22, scout 32]}, beto: {home: 50, banners: [main 23, scout 33]}}
      rounds: [{orders: {ana.1: charge 23, ana.2: support 23, beto.1: charge 22, beto.2: support 22}, close: false}]
    expect: {rounds/0/battles/0/points: {ana: 2500, beto: 2500}}
  - name: R-44 a support with no charge marches, and stops before a fortress's zone
    given:
      map: *field
      generals: {ana: {home: 22}, beto: {home: 50, constructions: {26: fortress}}}
      rounds: [{orders: {ana.1: support 23 24 25 26}, close: false}]
    expect: {rounds/0/orders/ana.1: turned_away, banners/ana.1: 24}
  - name: R-45 a garrison takes help from its general's banner, and a stranger's is refused
    given:
      map: *field
      generals: {ana: {home: 23}, beto: {home: 50, banners: [main 36], constructions: {25: city}}, carla: {home: 16}}
      rounds: [{orders: {ana.1: charge 24 25}, reinforce: {carla.1: 25, beto.1: 25}, close: false}]
    expect: {rounds/0/reinforcements: {carla.1: refused, beto.1: done}, rounds/0/battles/0/points: {ana: 2000, beto: 1500}}
  - name: a club can have home cities always defend as the main
    given: {map: *field, rules: {home_truce: 0, home_defends_as_main: true}, generals: {ana: {home: 22}, beto: {home: 23, banners: [main 50]}}, rounds: [{orders: {ana.1: charge 23}, results: {ana: won}}]}
    expect: {rounds/0/battles/0/points: {ana: 2000, beto: 2250}, generals/ana/mains_defeated: 0}

  # The close
  - name: a square on two winners' routes goes to the battle made first
    given:
      map: *field
      generals: {ana: {home: 22}, beto: {home: 50, banners: [main 24]}, carla: {home: 13}, dani: {home: 41, banners: [main 43]}}
      rounds: [{orders: {ana.1: charge 23 24, carla.1: charge 23 33 43}, results: {ana: won, carla: won}}]
    expect: {generals/ana/squares: [22, 23, 24], generals/carla/squares: [13, 33, 43]}
  - name: a route through one's own city does not take it back from its conqueror
    given:
      map: *field
      generals: {ana: {home: 1, banners: [main 22], constructions: {23: city}}, beto: {home: 50, banners: [main 24]}, carla: {home: 13}}
      rounds: [{orders: {ana.1: charge 23 24, carla.1: charge 23}, results: {ana: won, carla: won}}]
    expect: {generals/carla/squares: [13, 23], banners: {ana.1: 24, beto.1: 50, carla.1: 23}}
  - name: R-47 a loser whose city is occupied goes beside it, to an own square before a lower one
    given:
      map: *field
      generals: {ana: {home: 22}, beto: {home: 39, squares: [50], banners: [main 23, scout 39]}}
      rounds: [{orders: {ana.1: charge 23}, results: {ana: won}}]
    expect: {banners/beto.1: 50}
  - name: R-52 a first finished city is a milestone, and pays in the same close
    given:
      map: *field
      rules: {constructions: {city: {rounds: 1}}}
      generals: {ana: {home: 1, resources: 8, banners: [main 2]}, beto: {home: 50, squares: [49]}}
      rounds: [{orders: {ana.1: build city}}]
    expect: {generals/ana/objective: 13, rounds/0/income/ana: 8}
  - name: R-25 replacing a dissolved banner costs 3, and its number is not used again
    given:
      map: *field
      generals:
        ana: {home: 22}
        beto: {home: 50, resources: 0, squares: [38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49], banners: [main 50, scout 23]}
      rounds: [{orders: {ana.1: charge 23}, results: {ana: opponent_fled}, raise: {beto: artillery}}]
    expect: {banners: {ana.1: 23, beto.1: 50, beto.3: 39}, generals/beto/resources: 1}
  - name: two victories in a round pay and score once, and both mains count
    given:
      map: *field
      generals: {ana: {home: 1, banners: [main 22, scout 27]}, beto: {home: 50, banners: [main 23]}, carla: {home: 28}}
      rounds: [{orders: {ana.1: charge 23, carla.1: charge 27}, results: {ana: won, carla: lost}}]
    expect: {generals/ana: {victories: 1, mains_defeated: 2}, rounds/0/income/ana: 9}
  - name: R-110 a general whose opponent fled can be paired again
    given:
      map: *field
      generals: {ana: {home: 22}, beto: {home: 50, banners: [main 23]}, carla: {home: 10}}
      rounds: [{orders: {ana.1: charge 23}, pairings: [[ana, carla]], results: {ana: opponent_fled, carla: drawn}}]
    expect: {rounds/0/battles: [{kind: field}, {kind: pairing}], rounds/0/income/ana: 9}
  - name: R-110 the raid rotates, and nobody meets the same opponent twice running
    given: {map: *field, generals: {ana: {home: 1}, beto: {home: 5}, carla: {home: 9}}, rounds: [{}, {}, {close: false}]}
    expect: {rounds/0/battles/1/points: {ana: 2000}, rounds/1/battles/1/points: {beto: 2000}, rounds/2/battles/1/points: {carla: 2000}}
  - name: R-110 a rematch is avoided before a gap in Renown is
    given:
      map: *field
      generals: {ana: {home: 1}, beto: {home: 3, squares: [4]}, carla: {home: 5, victories: 9}, dani: {home: 7, victories: 10, squares: [8]}}
      rounds: [{}, {close: false}]
    expect: {rounds/0/battles/0/points: {ana: 2000, beto: 2000}, rounds/1/battles/0/points: {ana: 2000, carla: 2000}}
  - name: R-112 an inactive defender who wins holds the ground and earns nothing
    given: {map: *field, generals: {ana: {home: 22}, beto: {home: 50, active: false, banners: [main 23]}}, rounds: [{orders: {ana.1: charge 23}, results: {ana: lost}}]}
    expect: {generals/beto: {victories: 0, mains_defeated: 0, active: false}, rounds/0/income/beto: 2}
  - name: R-112 a club can make an inactive general's land immune
    given:
      map: *field
      rules: {inactive_land_immune: true}
      generals: {ana: {home: 22, banners: [main 22, scout 48]}, beto: {home: 50, active: false, squares: [23], banners: [main 49]}}
      rounds: [{orders: {ana.1: move 23 24, ana.2: charge 49}, close: false}]
    expect: {rounds/0/orders: {ana.1: done, ana.2: immune}, generals/beto/squares: [23, 49, 50]}

  # Bad input names its place and its cause
  - {name: a misspelt key, given: {map: *field, generals: {ana: {home: 1, resorces: 3}}}, expect: rejected, saying: "generals.ana.resorces: unknown key; did you mean “resources”?"}
  - {name: a misspelt rule, given: {map: *field, rules: {home_truse: 1}, generals: *apart}, expect: rejected, saying: "rules.home_truse: unknown key"}
  - {name: a rule out of range, given: {map: *field, rules: {squares_per_banner: 0}, generals: *apart}, expect: rejected, saying: rules.squares_per_banner}
  - {name: an order that is none, given: {map: *field, generals: *apart, rounds: [{orders: {ana.1: move}}]}, expect: rejected, saying: "rounds[0].orders.ana.1: “move” is not an order"}
  - {name: a ragged map, given: {map: "...\n..\n", generals: {ana: {home: 1}}}, expect: rejected, saying: row 2 has 2 squares}
  - {name: a home at sea, given: {map: *rough, generals: {ana: {home: 23}}}, expect: rejected, saying: "generals.ana: Square 23 is water"}
  - {name: one square for two generals, given: {map: *field, generals: {ana: {home: 1}, beto: {home: 2, squares: [1]}}}, expect: rejected, saying: "it is ana's"}
  - {name: an ally who is nobody, given: {map: *field, generals: {ana: {home: 1, allies: [bteo]}}}, expect: rejected, saying: "generals.ana.allies: there is no general called “bteo”"}
  - {name: a quest that is none, given: {map: *field, generals: {ana: {home: 1, quest: grail}}}, expect: rejected, saying: "generals.ana.quest: there is no quest called “grail”"}
  - {name: a square beyond any map, given: {map: *field, generals: *apart, rounds: [{reinforce: {ana.1: 10000000000}}]}, expect: rejected, saying: "rounds[0].reinforce.ana.1: expected a whole number from"}
  - {name: two results for one battle, given: {map: *field, generals: *apart, rounds: [{results: {ana: won, beto: lost}}]}, expect: rejected, saying: already gives this battle's result}
  - {name: a flight from a pairing, given: {map: *field, generals: *apart, rounds: [{results: {ana: opponent_fled}}]}, expect: rejected, saying: Only the defender can flee}
  - name: a result given by a general who only defended
    given: {map: *field, generals: {ana: {home: 22}, beto: {home: 50, banners: [main 23]}}, rounds: [{orders: {ana.1: charge 23}, results: {beto: won}}]}
    expect: rejected
    saying: beto has no charge, pairing or raid
