# The valley is a ring: 1 - 2 - 3 - 5 - 4 - 1, with a lake, 6, beside 1.
command: campaign play
maps:
  - &valley
    - {name: Vado, terrain: plain, borders: [2, 4, 6]}
    - {name: Mina, terrain: mountain, borders: [3]}
    - {name: Puerto, terrain: plain}
    - {name: Soto, terrain: forest, borders: [5]}
    - {name: Torre, terrain: hill, borders: [3]}
    - {name: Lago, terrain: water}
  - &row "..........\n"
  - &two {ana: {home: 1}, beto: {home: 3}}
  - &three {ana: {home: 1}, beto: {home: 3}, carla: {home: 5}}
  - &claiming {mode: challenges, claim_win: 3, claim_draw: 2, claim_loss: 1}
cases:
  - name: a game's refusals come in order
    given:
      regions: *valley
      rules: {mode: challenges}
      generals: {ana: {home: 1, allies: [dani]}, beto: {home: 3}, carla: {home: 5, active: false}, dani: {home: 2}}
      rounds:
        - games:
            - {by: ana, against: carla, stake: 9, result: won}
            - {by: carla, against: ana}
            - {by: ana, against: dani, stake: 9}
            - {by: ana, against: ana}
            - {by: ana, against: beto, stake: 0}
            - {by: ana, against: beto, stake: 6}
            - {by: ana, against: beto, stake: 2}
            - {by: ana, against: beto, stake: 1}
            - {by: ana, against: beto, stake: 3}
    expect:
      rounds/0/games: [inactive, inactive, allied, allied, off_map, not_land, not_theirs, not_theirs, truce]
      rounds/0/battles: []
      generals/ana/victories: 0
  - name: with no limit a pair plays on, and one victory counts
    given:
      regions: *valley
      rules: {mode: challenges, games_per_round: 0}
      generals: *two
      rounds: [{games: [{by: ana, against: beto, stake: 2, result: won}, {by: ana, against: beto, stake: 4, result: won}, {by: ana, against: beto, result: won}], survived: [ana]}]
    expect: {rounds/0/games: [done, done, done], generals/ana: {squares: [1, 2, 4], victories: 1}, rounds/0/income/ana: 10}
  - name: a teammate's land gives reach, and is never won even when they are inactive
    given:
      map: *row
      rules: {mode: challenges}
      generals: {ana: {home: 1, team: n}, beto: {home: 10}, carla: {home: 5, squares: [6], team: n, active: false}}
      rounds: [{games: [{by: ana, against: beto, stake: 7, result: won}, {by: ana, against: beto, stake: 6, result: won}]}]
    expect: {rounds/0/games: [done, done], generals/ana/squares: [1, 7], generals/carla/squares: [5, 6]}
  - name: an ally's land gives no reach, and reach is by the day-1 map
    given:
      map: *row
      rules: {mode: challenges}
      generals: {ana: {home: 1, allies: [carla]}, beto: {home: 10}, carla: {home: 5}}
      rounds: [{games: [{by: ana, against: beto, stake: 6}, {by: ana, against: beto, stake: 2, result: won}, {by: ana, against: beto, stake: 3}]}]
    expect: {rounds/0/games: [out_of_reach, done, out_of_reach]}
  - name: generals with no home have no city, and reach anywhere
    given: {map: *row, rules: {mode: challenges}, generals: {ana: {}, beto: {}}, rounds: [{games: [{by: ana, against: beto, stake: 7, result: won}]}]}
    expect: {generals/ana/squares: [7], constructions: {}, rounds/0/income: {ana: 7, beto: 7}}
  - name: a general who marches needs a home
    given: {map: *row, generals: {ana: {}}}
    expect: rejected
    saying: “home” is missing
  - name: early challenges go one for each general in turn, by initiative, before later ones
    given:
      map: *row
      rules: {mode: challenges, reach: anywhere, games_per_round: 0}
      generals: *three
      rounds:
        - games:
            - {by: ana, against: carla, stake: 8}
            - {by: carla, against: beto, stake: 7, early: true, result: won}
            - {by: ana, against: carla, stake: 7, early: true}
            - {by: ana, against: carla, stake: 8, early: true}
            - {by: beto, against: carla, stake: 8, early: true}
    expect: {rounds/0/games: [already_staked, already_staked, done, already_staked, done], generals/carla/victories: 0}
  - name: a declined or withdrawn challenge frees its stake, and costs nothing
    given:
      regions: *valley
      rules: {mode: challenges}
      generals: *two
      rounds:
        - games:
            - {by: ana, against: beto, stake: 2, early: true, answer: declined}
            - {by: ana, against: beto, stake: 2, answer: withdrawn}
            - {by: beto, against: ana, stake: 2, result: won}
    expect: {rounds/0/games: [done, done, done], generals/beto/squares: [2, 3], generals/ana/victories: 0}
  - name: declining is a forfeit only for the first early challenge received
    given:
      map: *row
      rules: {mode: challenges, declining_forfeits: true, games_per_round: 0}
      generals: *three
      rounds:
        - games:
            - {by: carla, against: beto, stake: 4, early: true, answer: declined}
            - {by: ana, against: beto, stake: 2, early: true, answer: declined}
            - {by: carla, against: ana, stake: 6, answer: declined}
    expect: {generals/ana: {squares: [1, 2], victories: 1}, generals/carla: {squares: [5], victories: 0}}
  - name: a pair who leave a stake unplayed or unanswered cannot stake next round, and only then
    given:
      map: *row
      rules: {mode: challenges, missed_rounds: 9}
      generals: *three
      rounds:
        - games: [{by: ana, against: beto, stake: 2}, {by: carla, against: beto, stake: 4, answer: unanswered}, {by: ana, against: carla}]
        - games: [{by: beto, against: ana, stake: 4}, {by: carla, against: beto, stake: 4}, {by: ana, against: beto}, {by: ana, against: carla, stake: 2, result: drawn}]
        - games: [{by: ana, against: beto, stake: 2}, {by: carla, against: ana, stake: 6}]
    expect: {rounds/1/games: [stakes_barred, stakes_barred, done, done], rounds/2/games: [done, done], generals/ana/squares: [1]}
  - name: stakes can be limited to neutral places
    given:
      regions: *valley
      rules: {mode: challenges, stakes: neutral}
      generals: {ana: {home: 1}, beto: {home: 3, squares: [2]}}
      rounds: [{games: [{by: ana, against: beto, stake: 2}, {by: ana, against: beto, stake: 4}]}]
    expect: {rounds/0/games: [stake_not_neutral, done]}
  - name: an offer that nobody takes is no missed round
    given: {regions: *valley, rules: {mode: challenges, missed_rounds: 1}, generals: *two, rounds: [{games: [{by: ana}]}]}
    expect: {generals/ana/active: true, generals/beto/active: false}
  - name: a repeated forfeit wins the loser's own place, and no claim points
    given:
      regions: *valley
      rules: *claiming
      generals: {ana: {home: 1}, beto: {home: 3, squares: [2]}}
      rounds:
        - {games: [{by: ana, against: beto, result: opponent_forfeited}], claims: {ana: [4], beto: [5]}}
        - {games: [{by: ana, against: beto, stake: 2, result: opponent_forfeited}], claims: {ana: [5]}}
    expect: {rounds/0/claims: {ana: [done], beto: [cannot_afford]}, rounds/1/claims/ana: [cannot_afford], generals/ana/squares: [1, 2, 4]}
  - name: a second forfeit in one round is a repeated one
    given:
      regions: *valley
      rules: {mode: challenges}
      generals: *two
      rounds: [{games: [{by: ana, against: beto, stake: 2, result: opponent_forfeited}, {by: ana, against: beto, stake: 4, result: opponent_forfeited}]}]
    expect: {generals/ana/squares: [1, 2]}
  - name: only a pair's first game gives points, any win counts as beating, and points are not kept
    given:
      map: *row
      rules: {mode: challenges, claim_win: 9, claim_loss: 4}
      generals: {ana: {home: 1}, beto: {home: 10, squares: [2]}}
      rounds:
        - {games: [{by: ana, against: beto, result: lost}, {by: ana, against: beto, result: won}], claims: {ana: [2, 3]}}
        - {claims: {beto: [9]}}
    expect: {rounds/0/claims/ana: [done, cannot_afford], rounds/1/claims/beto: [cannot_afford]}
  - name: a claim's refusals come in order, and each is checked on the map as it then is
    given:
      map: ".........~\n"
      rules: {mode: challenges, claim_win: 4}
      generals: {ana: {home: 1, allies: [carla]}, beto: {home: 8}, carla: {home: 6}, dani: {home: 7, active: false}}
      rounds: [{games: [{by: beto, against: ana, stake: 9, result: drawn}, {by: carla, against: beto, stake: 5, result: lost}, {by: ana, against: carla}], claims: {beto: [11, 10, 5, 6, 1, 3, 4, 3, 2], ana: [6, 5], dani: [11]}}]
    expect:
      rounds/0/claims:
        beto: [off_map, not_land, allied, truce, not_beaten, out_of_reach, done, done, cannot_afford]
        ana: [allied, just_taken]
        dani: [inactive]
  - name: a garrison costs one more, comes with its place, and is a milestone
    given:
      map: *row
      rules: {mode: challenges, claim_win: 7}
      generals: {ana: {home: 1}, beto: {home: 10, constructions: {2: fortress, 3: fortress}}}
      rounds: [{games: [{by: ana, against: beto, result: won}], claims: {ana: [2, 3]}}]
    expect: {rounds/0/claims/ana: [done, cannot_afford], generals/ana/objective: 16}
  - name: an inactive general's land is claimed without beating them
    given:
      map: *row
      rules: *claiming
      generals: {ana: {home: 1}, beto: {home: 10}, carla: {home: 5, squares: [2], active: false}}
      rounds: [{games: [{by: ana, against: beto, result: won}], claims: {ana: [2]}}]
    expect: {rounds/0/claims/ana: [done]}
  - name: immune land is neither staked nor claimed
    given:
      map: *row
      rules: {mode: challenges, claim_win: 3, inactive_land_immune: true}
      generals: {ana: {home: 1}, beto: {home: 10}, carla: {home: 5, squares: [2], active: false}}
      rounds: [{games: [{by: ana, against: beto, stake: 2}, {by: ana, against: beto, result: won}], claims: {ana: [2]}}]
    expect: {rounds/0/games: [immune, done], rounds/0/claims/ana: [immune]}
  - name: works come after stakes and before income
    given:
      regions: *valley
      rules: {mode: challenges}
      generals: {ana: {home: 1}, beto: {home: 3, squares: [5]}}
      rounds: [{games: [{by: ana, against: beto, stake: 2, result: won}], build: {ana: pass 2, beto: fortress 5}}]
    expect: {rounds/0/builds: {ana: done, beto: cannot_afford}, constructions: {1: city, 2: pass, 3: city}, generals/ana/resources: 11}
  - name: a site is refused in order, and goes on when its general is inactive
    given:
      map: *row
      rules: {mode: challenges, missed_rounds: 1}
      generals: {ana: {home: 1, squares: [2], resources: 20}, beto: {home: 10, squares: [9], resources: 20}}
      rounds:
        - {games: [{by: beto}], build: {ana: city 2, beto: pass 9}}
        - {games: [{by: beto}], build: {ana: city 2, beto: city 9}}
        - {build: {beto: city 9}}
    expect:
      rounds/0/builds/beto: wrong_terrain
      rounds/1/builds: {ana: inactive, beto: done}
      rounds/2/builds/beto: already_built
      sites: {2: {kind: city, progress: 3}, 9: {kind: city, progress: 2}}
  - name: a challenge league has no orders
    given: {regions: *valley, rules: {mode: challenges}, generals: *two, rounds: [{orders: {ana.1: hold}}]}
    expect: rejected
    saying: has no “orders”
  - name: a marching league has no games
    given: {regions: *valley, generals: *two, rounds: [{games: [{by: ana, against: beto}]}]}
    expect: rejected
    saying: has no “games”
  - name: nobody flees from a challenge
    given: {regions: *valley, rules: {mode: challenges}, generals: *two, rounds: [{games: [{by: ana, against: beto, result: opponent_fled}]}]}
    expect: rejected
  - name: a game against a stranger is bad input
    given: {regions: *valley, rules: {mode: challenges}, generals: *two, rounds: [{games: [{by: ana, against: zoe}]}]}
    expect: rejected
    saying: zoe
  - name: a site of an unknown kind is bad input
    given: {regions: *valley, rules: {mode: challenges}, generals: *two, rounds: [{build: {ana: castle 1}}]}
    expect: rejected
    saying: castle
