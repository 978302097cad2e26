command: campaign play
parts:
  - &league
    map: |
      ..........
      ..........
      ..........
    generals: {ana: {home: 1, resources: 40, quest: realm}, beto: {home: 30, resources: 40, quest: lands}}
  - &poor {ana: {home: 1, resources: 0, quest: relic}, beto: {home: 30}}
  - &kinds {ana: {home: 1, banners: [main 1, scout 2, artillery 3]}, beto: {home: 30}}
  - &armies
    ana.1:
      - {name: Urraca, role: commander, points: 400}
      - {name: Nuño, role: hero, points: 200}
      - {name: Teudo, role: character, points: 50}
      - {name: Lanceros, points: 600}
    beto.1: [{name: Grom, role: commander, points: 500}, {name: Jinetes, points: 700}]
  - &game {results: {ana: drawn}}
  - &first {armies: *armies, results: {ana: drawn}}
  - &frost {name: Espada de escarcha, category: weapon, value: 30}
  - &ember {name: Filo de brasas, category: weapon, value: 45}
  - &blade {name: Hoja del Alba, grade: artisan, bearer: Nuño, parts: [*frost, *ember]}
  - &three {general: ana, achievements: {Lanceros: [unbroken, spearhead, last_stand]}}
  - &feat {<<: *game, tallies: [{general: ana, feat: Lanceros}]}
  - &skull {<<: *game, tallies: [{general: ana, fallen: {Nuño: 1}}]}
  - &arm {<<: *game, tallies: [{general: ana, fallen: {Nuño: 2}}]}
  - &leg {<<: *game, tallies: [{general: ana, fallen: {Nuño: 3}}]}
  - &scratch {<<: *game, tallies: [{general: ana, fallen: {Nuño: 6}}]}
  - &point {results: {ana: lost}, tallies: [{general: ana, quest_point: true}]}
cases:
  # Armies
  - name: R-21 a list over its banner's points is refused
    given: {<<: *league, rounds: [{armies: {ana.1: [{name: Urraca, role: commander, points: 2000.5}]}}]}
    expect: rejected
    saying: has 2000.5 points, and this banner fields at most 2000
  - name: R-21 the main banner needs the commander
    given: {<<: *league, rounds: [{armies: {ana.1: [{name: Lanceros}]}}]}
    expect: rejected
    saying: exactly one commander
  - name: R-21 no other banner has the commander
    given: {<<: *league, generals: *kinds, rounds: [{armies: {ana.2: [{name: Urraca, role: commander}]}}]}
    expect: rejected
    saying: goes with the main banner
  - name: R-21 exactly a third of fast troops and exactly four war machines are enough
    given:
      <<: *league
      generals: *kinds
      rounds:
        - close: false
          armies:
            ana.2: [{name: Batidores, points: 500, fast: true}, {name: Arqueros, points: 1000}]
            ana.3: [{name: A, machine: true}, {name: B, machine: true}, {name: C, machine: true}, {name: D, machine: true}]
    expect: {companies/ana/armies: {ana.1: [], ana.2: [Batidores, Arqueros], ana.3: [A, B, C, D]}}
  - name: R-21 a scout banner with under a third of fast troops is refused
    given: {<<: *league, generals: *kinds, rounds: [{armies: {ana.2: [{name: A, points: 499, fast: true}, {name: B, points: 1000}]}}]}
    expect: rejected
    saying: This list has 499 of 1499
  - name: R-21 a scout banner takes no war machine
    given: {<<: *league, generals: *kinds, rounds: [{armies: {ana.2: [{name: A, fast: true, machine: true}]}}]}
    expect: rejected
    saying: takes no war machines
  - name: R-21 an artillery train with too few war machines is refused
    given: {<<: *league, generals: *kinds, rounds: [{armies: {ana.3: [{name: A, machine: true}]}}]}
    expect: rejected
    saying: at least 4 war machines
  - name: H-lists a unit cannot serve under two banners
    given: {<<: *league, generals: *kinds, rounds: [{armies: {<<: *armies, ana.2: [{name: Lanceros, fast: true}]}}]}
    expect: rejected
    saying: already in a list
  - name: H-lists a unit that leaves the list and comes back keeps its history
    given:
      <<: *league
      rounds:
        - {<<: *first, tallies: [{general: ana, feat: Lanceros, achievements: {Lanceros: [unbroken]}}]}
        - {<<: *game, armies: {ana.1: [{name: Urraca, role: commander}]}}
        - {armies: *armies, close: false}
    expect: {companies/ana/fighters: {Lanceros: {games: 1, feats: 1, active: unbroken}, Urraca: {games: 2}}}

  # The Forge
  - name: R-70 two different items of one category become one, and their values add
    given: {<<: *league, rounds: [{armies: *armies, forge: {ana: [*blade]}, close: false}]}
    expect: {items/Hoja del Alba/value: 75, generals/ana: {resources: 32, objective: 8}}
  - name: R-70 two equal items are refused, however they are spelt
    given: {<<: *league, rounds: [{armies: *armies, forge: {ana: [{<<: *blade, parts: [*frost, {<<: *frost, name: ESPADA  de escárcha}]}]}}]}
    expect: rejected
    saying: two different items
  - name: R-70 items of different categories are refused
    given: {<<: *league, rounds: [{armies: *armies, forge: {ana: [{<<: *blade, parts: [*frost, {<<: *ember, category: armour}]}]}}]}
    expect: rejected
    saying: of the same category
  - name: R-71 a masterwork costs 16 and a divine item 32, and forging is a milestone once
    given:
      <<: *league
      generals: {ana: {home: 1, resources: 50}, beto: {home: 30}}
      rounds:
        - {armies: *armies, forge: {ana: [{<<: *blade, grade: master}, {<<: *blade, name: Sol, grade: divine, bearer: Urraca}]}, close: false}
    expect: {generals/ana: {resources: 2, objective: 8}}
  - name: R-71 a hero cannot bear a divine item
    given: {<<: *league, rounds: [{armies: *armies, forge: {ana: [{<<: *blade, grade: divine}]}}]}
    expect: rejected
    saying: Nuño cannot bear
  - name: R-71 a lesser character cannot bear a masterwork
    given: {<<: *league, rounds: [{armies: *armies, forge: {ana: [{<<: *blade, grade: master, bearer: Teudo}]}}]}
    expect: rejected
    saying: Teudo cannot bear
  - name: R-71 an item that cannot be paid for is refused
    given: {<<: *league, generals: *poor, rounds: [{armies: *armies, forge: {ana: [*blade]}}]}
    expect: rejected
    saying: That costs 8, and the treasury holds 0
  - name: R-74 an item is recorded with its bearer, and stays with one who merely falls
    given: {<<: *league, rounds: [{<<: *skull, armies: *armies, forge: {ana: [*blade]}}]}
    expect: {items/Hoja del Alba: {general: ana, bearer: Nuño, grade: artisan, value: 75}}
  - name: H-forging a forged item cannot be forged again
    given: {<<: *league, rounds: [{armies: *armies, forge: {ana: [*blade, {<<: *blade, name: Sol, parts: [*frost, {<<: *ember, name: Hoja del Alba}]}]}}]}
    expect: rejected
    saying: cannot be forged again
  - name: R-121 forged items held are the fourth tie-break
    given: {<<: *league, rules: {milestone_renown: 0}, rounds: [{<<: *first, forge: {beto: [{<<: *blade, bearer: Grom}]}}]}
    expect: {qualifying: [beto, ana], generals/ana/objective: 5, generals/beto/objective: 5}
  - name: R-75 an item follows a lost challenge, and changes the fourth tie-break
    given:
      <<: *league
      rules: {milestone_renown: 0}
      rounds:
        - {<<: *first, forge: {beto: [{<<: *blade, bearer: Grom}]}}
        - {<<: *game, tallies: [{general: beto, beaten_by: {Grom: Teudo}}]}
    expect: {qualifying: [ana, beto], items/Hoja del Alba: {general: ana, bearer: Teudo}, companies/beto/fighters/Grom/items: []}
  - name: R-75 a bearer who wins the challenge keeps the item
    given: {<<: *league, rounds: [{<<: *first, forge: {ana: [*blade]}, tallies: [{general: ana, beat: {Nuño: Grom}}]}]}
    expect: {items/Hoja del Alba: {general: ana, bearer: Nuño}}

  # Achievements and feats
  - name: R-82 a reward is there for the next battle, and survives a round with none
    given: {<<: *league, rounds: [{<<: *first, tallies: [{general: ana, achievements: {Lanceros: [unbroken]}}]}, {}, {results: {ana: opponent_forfeited}}]}
    expect: {companies/ana/fighters/Lanceros: {active: unbroken, games: 1}}
  - name: R-82 a reward is gone after one played battle, and the achievement stays
    given: {<<: *league, rounds: [{<<: *first, tallies: [{general: ana, achievements: {Lanceros: [unbroken]}}]}, *game]}
    expect: {companies/ana/fighters/Lanceros: {active: null, rewards: [], achievements: [unbroken]}}
  - name: R-82 a unit that sits a game out keeps its reward
    given:
      <<: *league
      rounds: [{<<: *first, tallies: [{general: ana, achievements: {Lanceros: [unbroken]}}]}, {<<: *game, tallies: [{general: ana, fought: [Urraca]}]}]
    expect: {companies/ana/fighters/Lanceros: {active: unbroken, games: 1}}
  - name: R-83 three different achievements make one reward permanent, are used up, and score 3
    given: {<<: *league, rounds: [{<<: *first, tallies: [*three]}, {<<: *game, permanents: {ana: {Lanceros: spearhead}}}, *game]}
    expect: {companies/ana/fighters/Lanceros: {permanent: spearhead, active: spearhead, achievements: []}, generals/ana/objective: 8}
  - name: R-83 the same achievement three times makes nothing permanent
    given:
      <<: *league
      rounds:
        - {<<: *first, tallies: &same [{general: ana, achievements: {Lanceros: [unbroken]}}]}
        - {<<: *game, tallies: *same}
        - {<<: *game, tallies: *same}
        - {permanents: {ana: {Lanceros: unbroken}}}
    expect: rejected
    saying: "takes 3 different achievements. Lanceros: 1 so far"
  - name: H-rewards a second permanent reward is refused
    given:
      <<: *league
      rounds:
        - {<<: *first, tallies: [*three]}
        - {<<: *game, permanents: {ana: {Lanceros: spearhead}}, tallies: [*three]}
        - {permanents: {ana: {Lanceros: unbroken}}}
    expect: rejected
    saying: there can be only one
  - name: H-rewards the last close picks a permanent reward that was left unpicked
    given: {<<: *league, rules: {rounds: 1}, rounds: [{<<: *first, tallies: [*three]}]}
    expect: {companies/ana/fighters/Lanceros/permanent: unbroken, generals/ana/objective: 8}
  - name: R-121 permanent rewards are the third tie-break, ahead of forged items
    given:
      <<: *league
      rules: {milestone_renown: 0, permanent_renown: 0}
      rounds:
        - {<<: *first, forge: {ana: [*blade]}, tallies: [{general: beto, achievements: {Jinetes: [unbroken, spearhead, last_stand]}}]}
        - {permanents: {beto: {Jinetes: unbroken}}}
    expect: {qualifying: [beto, ana], generals/ana/objective: 5, generals/beto/objective: 5}
  - name: R-84 of several rewards one is active, and the general picks it
    given: {<<: *league, rounds: [{<<: *first, tallies: [*three]}, {activate: {ana: {Lanceros: spearhead}}, close: false}]}
    expect: {companies/ana/fighters/Lanceros: {rewards: [last_stand, spearhead, unbroken], active: spearhead}}
  - name: R-84 a spent reward cannot be made active
    given: {<<: *league, rounds: [{<<: *first, tallies: [*three]}, *game, {activate: {ana: {Lanceros: spearhead}}}]}
    expect: rejected
    saying: has been spent
  - name: R-85 three feats buy an achievement of choice, with its reward
    given: {<<: *league, rounds: [{<<: *feat, armies: *armies}, *feat, *feat, {spend_feats: {ana: {Lanceros: dead_eye}}}]}
    expect: {companies/ana/fighters/Lanceros: {feats: 0, achievements: [dead_eye], active: dead_eye}}
  - name: R-85 two feats buy nothing
    given: {<<: *league, rounds: [{<<: *feat, armies: *armies}, *feat, {spend_feats: {ana: {Lanceros: dead_eye}}}]}
    expect: rejected
    saying: costs 3 feats
  - name: R-85 the feat goes to someone who fought
    given: {<<: *league, rounds: [{<<: *first, tallies: [{general: ana, fought: [Urraca], feat: Lanceros}]}]}
    expect: rejected
    saying: not among those who fought
  - name: R-85 a forfeit gives no feat
    given: {<<: *league, rounds: [{<<: *feat, armies: *armies, results: {ana: opponent_forfeited}}]}
    expect: rejected
    saying: played no such game
  - name: H-rewards a club's own achievement works like ours
    given:
      <<: *league
      rules: {achievements: [{id: puntual, name: {es: Puntual}, deed: {es: Llega a la hora}, reward: {es: Elige lado}}]}
      rounds: [{<<: *first, tallies: [{general: ana, achievements: {Nuño: [puntual]}}]}]
    expect: {companies/ana/fighters/Nuño/active: puntual}

  # Wounds
  - name: R-90 a fallen character carries the wound into the next battle
    given: {<<: *league, rounds: [{<<: *arm, armies: *armies}, {}]}
    expect: {companies/ana/fighters/Nuño: {wounds: [arm], permanent_wounds: []}}
  - name: R-90 a wound heals after one played battle
    given: {<<: *league, rounds: [{<<: *arm, armies: *armies}, *game]}
    expect: {companies/ana/fighters/Nuño/wounds: []}
  - name: R-90 a unit does not roll for wounds
    given: {<<: *league, rounds: [{<<: *first, tallies: [{general: ana, fallen: {Lanceros: 1}}]}]}
    expect: rejected
    saying: Only characters
  - name: R-92 the third time, the same wound is permanent
    given: {<<: *league, rounds: [{<<: *arm, armies: *armies}, *leg, *arm, *arm, *game]}
    expect: {companies/ana/fighters/Nuño: {wounds: [], permanent_wounds: [arm]}}
  - name: R-92 a third permanent wound stays temporary
    given: {<<: *league, rounds: [{<<: *arm, armies: *armies}, *arm, *arm, *leg, *leg, *leg, *skull, *skull, *skull]}
    expect: {companies/ana/fighters/Nuño: {wounds: [skull], permanent_wounds: [arm, leg]}}
  - name: R-92 three scratches leave no mark
    given: {<<: *league, rounds: [{<<: *scratch, armies: *armies}, *scratch, *scratch]}
    expect: {companies/ana/fighters/Nuño: {wounds: [], permanent_wounds: []}}
  - name: R-93 a re-roll costs 1, and stands even when it is worse
    given: {<<: *league, rounds: [{<<: *first, tallies: [{general: ana, fallen: {Nuño: 4}, reroll: {Nuño: 1}}], close: false}]}
    expect: {companies/ana/fighters/Nuño/wounds: [skull], generals/ana/resources: 39}
  - name: R-93 a re-roll can undo a wound that had just become permanent
    given: {<<: *league, rounds: [{<<: *arm, armies: *armies}, *arm, {<<: *game, tallies: [{general: ana, fallen: {Nuño: 2}, reroll: {Nuño: 5}}]}]}
    expect: {companies/ana/fighters/Nuño: {wounds: [], permanent_wounds: []}}
  - name: R-93 a second re-roll in one battle is refused
    given: {<<: *league, rounds: [{<<: *first, tallies: [{general: ana, fallen: {Nuño: 1, Teudo: 1}, reroll: {Nuño: 5, Teudo: 5}}]}]}
    expect: rejected
    saying: one re-roll has been used
  - name: R-93 an empty treasury buys no re-roll
    given: {<<: *league, generals: *poor, rounds: [{<<: *first, tallies: [{general: ana, fallen: {Nuño: 1}, reroll: {Nuño: 5}}]}]}
    expect: rejected
    saying: That costs 1, and the treasury holds 0
  - name: R-94 a character who falls in every game is still in the list, and fights on
    given: {<<: *league, rounds: [{<<: *skull, armies: *armies}, *skull, *skull, *skull, *skull, *game]}
    expect: {companies/ana/armies/ana.1: [Urraca, Nuño, Teudo, Lanceros], companies/ana/fighters/Nuño: {games: 6, permanent_wounds: [skull]}}
  - name: R-61 a commander who fell did not survive
    given: {<<: *league, rounds: [{<<: *first, survived: [ana, beto], tallies: [{general: ana, fallen: {Urraca: 6}}]}]}
    expect: {rounds/0/income: {ana: 7, beto: 8}}

  # Quests
  - name: R-100 every general starts with a quest
    given: {<<: *league, generals: {ana: {home: 1, quest: blood}, beto: {home: 30}}}
    expect: {companies/ana: {quest: blood, quest_points: 0}, companies/beto: {quest: realm, quest_points: 0}}
  - name: R-101 a quest scores in a lost game, and two points pay nothing
    given: {<<: *league, rounds: [*point, *point]}
    expect: {companies/ana/quest_points: 2, generals/ana: {resources: 54, objective: 5}}
  - name: R-101 the third point pays, and is a milestone
    given: {<<: *league, rounds: [*point, *point, *point]}
    expect: {companies/ana/quest_points: 0, generals/ana: {resources: 65, objective: 8}, rounds/2/income/ana: 7}
  - name: R-102 the relic takes 8 off the next forging only
    given:
      <<: *league
      generals: *poor
      rounds: [*point, *point, *point, {armies: *armies, forge: {ana: [{<<: *blade, grade: master}, {<<: *blade, name: Sol}]}, close: false}]
    expect: {generals/ana/resources: 5, companies/ana/forge_discount: 0}
  - name: R-102 the fertile lands pay 4 resources
    given: {<<: *league, rounds: [{<<: *point, quests: {ana: lands}}, *point, *point]}
    expect: {generals/ana/resources: 65}
  - name: R-102 the legend doubles the feats of two played games
    given: {<<: *league, rounds: [{<<: *point, armies: *armies, quests: {ana: legend}}, *point, *point, *feat, {}, *feat, *feat]}
    expect: {companies/ana/fighters/Lanceros/feats: 5, companies/ana/double_games: 0}
  - name: R-102 blood and iron pays double feats too
    given: {<<: *league, rounds: [{<<: *point, quests: {ana: blood}}, *point, *point]}
    expect: {companies/ana/double_games: 2}
  - name: R-103 a dropped quest loses its points
    given: {<<: *league, rounds: [*point, *point, {<<: *game, quests: {ana: relic}}, {<<: *point, quests: {ana: realm}}]}
    expect: {companies/ana: {quest: realm, quest_points: 1}, generals/ana/objective: 5}
  - name: R-103 a quest with points is not dropped before the close
    given: {<<: *league, rounds: [*point, {quests: {ana: relic}, close: false}]}
    expect: {companies/ana: {quest: realm, quest_points: 1}}
  - name: R-104 the same quest can be completed again, and the milestone counts once
    given: {<<: *league, rounds: [*point, *point, *point, *point, *point, *point]}
    expect: {generals/ana: {resources: 90, objective: 8}, companies/ana/quest: realm}

  # Raids
  - name: R-110 a raid counts for achievements, feats, wounds, challenges and quests
    given:
      <<: *league
      rounds:
        - {<<: *first, forge: {ana: [*blade]}, tallies: [{general: ana, achievements: {Urraca: [duellist]}}]}
        - pairings: [[ana]]
          results: {ana: lost}
          tallies:
            - {general: ana, feat: Teudo, achievements: {Lanceros: [last_stand]}, fallen: {Nuño: 3}, beaten_by: {Nuño: neutral}, quest_point: true}
    expect:
      rounds/1/battles/0/kind: raid
      companies/ana/fighters: {Urraca: {active: null}, Teudo: {feats: 1}, Lanceros: {active: last_stand}, Nuño: {wounds: [leg], items: []}}
      companies/ana/quest_points: 1
      items/Hoja del Alba: {general: null, bearer: null}
