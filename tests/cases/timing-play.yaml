command: timing play
players: &players [{name: ana, crew: lamplighters}, {name: beto, crew: mire}]
cases:
  - name: an empty script stops at the first decision
    given: {players: *players}
    expect: {turn: 1, phase: draw, question: {player: ana, ask: draw_stone, options: ["yes"]}, players/ana/held: 6}
  - name: a script plays an attack with real cards
    given:
      players: *players
      cards: real
      decisions:
        [{ana: pass}, {beto: false}, {ana: 9r}, {beto: 4M}, {beto: pass}, {ana: pass}, {ana: ana}, {ana: Tin Hound},
         {ana: Brass Jaws}, {ana: Bog Candle}, {ana: 13T}, {beto: 1C}, {beto: pass}, {ana: pass}, {ana: [2T, 12C]}, {ana: 12C}, {ana: []}]
    expect: {models/Bog Candle: {wounds: 0, removed: true}, question: {ask: act, amount: 1}}
  - name: changes by hand go between decisions
    given:
      players: *players
      decisions: [{beto: {model: Tin Hound, wounds: 2}}, {ana: {model: Tin Hound, condition: slow}}, {ana: {points: 3}}, {beto: {concede: true}}]
    expect: {models/Tin Hound: {wounds: 2, conditions: {Slow: 1}}, players/ana/points: 3, winner: ana, phase: over, question: null}
  - {name: a decision out of turn says whose it is, given: {players: *players, decisions: [{beto: pass}]}, expect: rejected, saying: "decisions[0]: This decision is for ana"}
  - {name: an illegal answer lists the legal ones, given: {players: *players, decisions: [{ana: maybe}]}, expect: rejected, saying: "The options: yes, pass."}
  - {name: a change by hand is one thing, given: {players: *players, decisions: [{ana: {wounds: 2}}]}, expect: rejected, saying: a change by hand is one of}
  - {name: an unknown crew lists the samples, given: {players: [{name: a, crew: x}, {name: b, crew: mire}]}, expect: rejected, saying: "lamplighters, mire"}
  - name: a fault in a crew names its place
    given:
      players:
        - {name: a, crew: mire}
        - {name: b, crew: {name: B, models: [{name: M, wounds: 1, defense: 1, willpower: 1, abilities: [{name: X, timing: after damge, effects: []}]}]}}
    expect: rejected
    saying: "players[1].crew.models[0].abilities[0].timing: “after damge”"
