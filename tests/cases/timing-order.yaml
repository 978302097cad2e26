command: timing order
table: &table
  players: [ana, beto]
  models: {Duelist: beto, Lookout: beto, Brute: ana, Hound: ana, Crow: ana}
cases:
  - name: an ability "after" fires at once, a trigger "after" waits for the whole action, and the dead leave last
    given:
      <<: *table
      situation: action
      attacker: Duelist
      defender: Brute
      steps: [damage, push]
      killed: [Brute]
      effects:
        - {id: gore, kind: trigger, model: Duelist, timing: after damage}
        - {id: spite, kind: trigger, model: Brute, timing: after failing}
        - {id: acid, kind: ability, model: Brute, timing: after damage}
    expect:
      order: [{effects: [damage]}, {effects: [acid], rule: ability}, {effects: [push]}, {effects: [spite], rule: after_trigger}, {effects: [gore]}, {effects: [remove Brute]}]
  - name: triggers go defender first, then abilities attacker, defender, Player 1, Player 2
    given:
      <<: *table
      situation: action
      attacker: Duelist
      defender: Brute
      steps: [damage]
      effects:
        - {id: watch, kind: ability, model: Lookout, timing: when damage}
        - {id: howl, kind: ability, model: Hound, timing: when damage}
        - {id: caw, kind: ability, model: Crow, timing: when damage}
        - {id: hide, kind: ability, model: Brute, timing: when damage}
        - {id: edge, kind: ability, model: Duelist, timing: when damage}
        - {id: lunge, kind: trigger, model: Duelist, timing: when damage}
        - {id: brace, kind: trigger, model: Brute, timing: when damage}
    expect:
      order:
        - {effects: [brace], rule: trigger}
        - {effects: [lunge]}
        - {effects: [edge]}
        - {effects: [hide], chooser: null}
        - {effects: [howl, caw], chooser: ana}
        - {effects: [watch]}
        - {effects: [damage], rule: action_step}
  - name: triggers with no timing resolve as they are declared
    given: {<<: *table, situation: action, attacker: Duelist, defender: Brute, losing: attacker, steps: [],
            effects: [{id: brace, kind: trigger, model: Brute}, {id: feint, kind: trigger, model: Duelist}]}
    expect: {order: [{effects: [feint], rule: immediate_trigger}, {effects: [brace]}]}
  - name: Player 1 takes simultaneous duels first
    given: {<<: *table, situation: duels, effects: &three [{id: a, model: Lookout}, {id: b, model: Brute}, {id: c, model: Hound}]}
    expect: {order: [{effects: [b, c], chooser: ana, rule: duels}, {effects: [a], chooser: null}]}
  - name: the attacker orders a blast
    given: {<<: *table, situation: blast, attacker: Duelist, effects: *three}
    expect: {order: [{effects: [a, b, c], chooser: beto, rule: blast}]}
  - name: an unknown model is bad input
    given: {<<: *table, situation: upkeep, effects: [{id: a, model: Nobody}]}
    expect: rejected
  - name: the action's own effects go as written
    given: {<<: &action {<<: *table, situation: action, attacker: Duelist, defender: Brute}, steps: [push, damage]}
    expect: {order: [{effects: [push], rule: action_step, chooser: null}, {effects: [damage]}]}
  - name: by default the defender is losing, and declares first
    given: {<<: *action, effects: [{id: feint, kind: trigger, model: Duelist}, {id: brace, kind: trigger, model: Brute}]}
    expect: {order: [{effects: [brace]}, {effects: [feint]}]}
  - name: abilities after succeeding or failing come before the steps, by the ladder
    given:
      <<: *action
      steps: [damage]
      effects:
        - {id: sulk, kind: ability, model: Brute, timing: after failing}
        - {id: gloat, kind: ability, model: Duelist, timing: after succeeding}
        - {id: preen, kind: ability, model: Duelist, timing: after failing}
        - {id: feint, kind: trigger, model: Duelist}
    expect:
      order: [{effects: [feint]}, {effects: [gloat, preen], chooser: beto, rule: ability}, {effects: [sulk]}, {effects: [damage]}]
  - name: the defender's late trigger goes first even when the attacker's names an earlier step
    given:
      <<: *action
      losing: attacker
      steps: [damage, push]
      effects: [{id: gore, kind: trigger, model: Duelist, timing: after damage}, {id: skid, kind: trigger, model: Brute, timing: after push}]
    expect: {order: [{effects: [damage]}, {effects: [push]}, {effects: [skid]}, {effects: [gore]}]}
  - name: a death is a step, and each killed model leaves alone
    given:
      <<: *action
      steps: [damage, kill]
      killed: [Hound, Brute]
      effects: [{id: burst, kind: ability, model: Brute, timing: after kill}, {id: loot, kind: trigger, model: Duelist, timing: when kill}]
    expect:
      order: [{effects: [damage]}, {effects: [loot]}, {effects: [kill]}, {effects: [burst]},
              {effects: [remove Hound], rule: removal, chooser: null}, {effects: [remove Brute]}]
  - name: in the FAQ's reading the dead leave after the triggers after a step, and lose their own after the duel
    given:
      <<: *action
      reading: faq
      steps: [damage]
      killed: [Brute]
      effects: [{id: gore, kind: trigger, model: Duelist, timing: after damage}, {id: spite, kind: trigger, model: Brute, timing: after failing}]
    expect:
      order: [{effects: [damage]}, {effects: [gore]}, {effects: [remove Brute]}]
      order/2/why/0/mark: second_hand
  - name: in the FAQ's reading the survivor's trigger follows the removal
    given:
      <<: *action
      reading: faq
      steps: [damage]
      killed: [Brute]
      effects: [{id: gloat, kind: trigger, model: Duelist, timing: after succeeding}]
    expect:
      order: [{effects: [damage]}, {effects: [remove Brute]}, {effects: [gloat], rule: after_trigger}]
  - name: a tactical action needs no defender, and a timing may be typed loosely
    given: {<<: *table, situation: action, attacker: Crow, steps: [fly away], effects: [{id: a, kind: ability, model: Hound, timing: " When  Fly away"}]}
    expect: {order: [{effects: [a]}, {effects: [fly away]}]}
  - name: the maker's player orders a pulse, by a house ruling
    given: {<<: *table, situation: pulse, attacker: Crow, effects: *three}
    expect: {order: [{effects: [a, b, c], chooser: ana, rule: pulse}], order/0/why/0/mark: house}
  - name: upkeep takes Player 1's models, then Player 2's
    given: {<<: *table, players: [beto, ana], situation: upkeep, effects: *three}
    expect: {order: [{effects: [a], chooser: null, rule: upkeep}, {effects: [b, c], chooser: ana}]}
  - name: a model's player orders the start or end of its activation
    given: {<<: *table, situation: activation, effects: [{id: a, model: Lookout}, {id: b, model: Lookout}]}
    expect: {order: [{effects: [a, b], chooser: beto, rule: activation}]}
  - {name: no effects give no order, given: {<<: *table, situation: upkeep}, expect: {order: []}}
  - {name: a bystander has no trigger, given: {<<: *action, effects: [{id: a, kind: trigger, model: Crow}]}, expect: rejected, saying: "effects[0].model: Only the attacker"}
  - name: a model has one trigger
    given: {<<: *action, effects: [{id: a, kind: trigger, model: Brute}, {id: b, kind: trigger, model: Brute}]}
    expect: rejected
    saying: "effects[1]: Brute already has"
  - {name: an ability needs a timing, given: {<<: *action, effects: [{id: a, kind: ability, model: Crow}]}, expect: rejected, saying: needs a timing}
  - {name: an effect in an action needs a kind, given: {<<: *action, effects: [{id: a, model: Brute}]}, expect: rejected, saying: needs a kind}
  - name: a timing names one of the steps
    given: {<<: *action, steps: [damage], effects: [{id: a, kind: ability, model: Crow, timing: after kill}]}
    expect: rejected
    saying: has no step “kill”
  - {name: nothing is timed when succeeding, given: {<<: *action, effects: [{id: a, kind: trigger, model: Brute, timing: when succeeding}]}, expect: rejected, saying: is not a timing}
  - {name: a step cannot be called failing, given: {<<: *action, steps: [failing]}, expect: rejected, saying: "steps[0]"}
  - {name: ids are distinct, given: {<<: *table, situation: duels, effects: [{id: a, model: Crow}, {id: a, model: Hound}]}, expect: rejected, saying: "effects[1].id"}
  - {name: a model belongs to a player, given: {<<: *table, situation: duels, players: [ana, carla]}, expect: rejected, saying: models.Duelist}
  - {name: the players are two people, given: {situation: duels, players: [ana, ana], models: {}}, expect: rejected, saying: "players[1]"}
  - {name: a blast has a maker, given: {<<: *table, situation: blast, effects: *three}, expect: rejected, saying: "attacker: Say which"}
  - {name: a model does not defend against itself, given: {<<: *action, defender: Duelist}, expect: rejected, saying: "defender: A model"}
  - {name: only a known model is killed, given: {<<: *action, killed: [Ghost]}, expect: rejected, saying: "killed[0]"}
  - {name: a misspelt key is bad input, given: {<<: *action, step: [damage]}, expect: rejected, saying: did you mean “steps”}
