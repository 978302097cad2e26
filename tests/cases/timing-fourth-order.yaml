command: timing order
table: &table
  edition: 4
  players: [ana, beto]
  models: {Duelist: beto, Lookout: beto, Brute: ana, Hound: ana, Crow: ana}
fight: &fight {<<: *table, situation: action, attacker: Duelist, defender: Brute}
cases:
  - name: damage comes after the action's other steps and a trigger timed when resolving
    given:
      <<: *fight
      steps: [damage, push]
      effects:
        - {id: gore, kind: trigger, model: Duelist, timing: when resolving}
        - {id: hide, kind: ability, model: Brute, timing: when damage}
        - {id: acid, kind: ability, model: Brute, timing: after damage}
        - {id: trip, kind: ability, model: Hound, timing: after push}
    expect:
      order:
        - {effects: [push], chooser: null, rule: action_step}
        - {effects: [trip], chooser: null, rule: ability}
        - {effects: [gore], chooser: null, rule: when_resolving}
        - {effects: [hide], chooser: null, rule: ability}
        - {effects: [damage], chooser: null, rule: damage}
        - {effects: [acid], chooser: null, rule: ability}
  - name: a death resolves in full, and the dead leave, before anything timed after succeeding
    given:
      <<: *fight
      steps: [damage]
      killed: [Brute]
      effects:
        - {id: gloat, kind: ability, model: Duelist, timing: after succeeding}
        - {id: howl, kind: ability, model: Hound, timing: after kill}
        - {id: trophy, kind: trigger, model: Duelist, timing: after kill}
        - {id: burst, kind: ability, model: Brute, timing: when kill}
        - {id: dodge, kind: ability, model: Brute, timing: after resolving}
    expect:
      order:
        - {effects: [damage], chooser: null, rule: damage}
        - {effects: [burst], chooser: null, rule: when_kill}
        - {effects: [trophy], chooser: null, rule: kill_trigger}
        - {effects: [howl], chooser: null, rule: after_kill}
        - {effects: [remove Brute], chooser: null, rule: removal}
        - {effects: [gloat], chooser: null, rule: after_succeeding}
  - name: a trigger with no timing waits for the end, so it is lost if its model dies
    given:
      <<: *fight
      steps: [damage]
      killed: [Brute, Duelist]
      effects:
        - {id: lunge, kind: trigger, model: Duelist}
        - {id: burst, kind: ability, model: Brute, timing: after kill}
        - {id: mourn, kind: ability, model: Lookout, timing: after kill, of: Duelist}
    expect:
      order:
        - {effects: [damage], chooser: null, rule: damage}
        - {effects: [burst], chooser: null, rule: after_kill}
        - {effects: [remove Brute], chooser: null, rule: removal}
        - {effects: [mourn], chooser: null, rule: after_kill}
        - {effects: [remove Duelist], chooser: null, rule: removal}
  - name: a failed action skips its results, but not what is timed after resolving
    given:
      <<: *fight
      losing: attacker
      steps: [push, damage]
      effects:
        - {id: thorns, kind: ability, model: Duelist, timing: hazardous}
        - {id: slip, kind: trigger, model: Duelist, timing: after resolving}
        - {id: acid, kind: ability, model: Brute, timing: after damage}
        - {id: sulk, kind: ability, model: Duelist, timing: after failing}
        - {id: watch, kind: ability, model: Lookout, timing: after resolving}
    expect:
      order:
        - {effects: [sulk], chooser: null, rule: after_failing}
        - {effects: [slip, watch], chooser: beto, rule: after_resolving}
        - {effects: [thorns], chooser: null, rule: hazardous}
  - name: the attacker's player goes first before the duel, and the active player after it
    given:
      <<: *fight
      steps: []
      effects:
        - {id: grin, kind: ability, model: Duelist, timing: after duel}
        - {id: sneer, kind: ability, model: Brute, timing: after duel}
        - {id: feint, kind: trigger, model: Duelist, timing: immediately}
        - {id: brace, kind: ability, model: Brute, timing: before duel}
        - {id: aim, kind: ability, model: Duelist, timing: before duel}
        - {id: glare, kind: ability, model: Brute, timing: when targeted}
        - {id: shout, kind: ability, model: Lookout, timing: when declared}
    expect:
      order:
        - {effects: [shout], chooser: null, rule: declared}
        - {effects: [glare], chooser: null, rule: targeted}
        - {effects: [aim], chooser: null, rule: before_duel}
        - {effects: [brace], chooser: null, rule: before_duel}
        - {effects: [feint], chooser: null, rule: immediate_trigger}
        - {effects: [sneer], chooser: null, rule: after_duel}
        - {effects: [grin], chooser: null, rule: after_duel}
  - name: each player orders a pulse on their own models, and what it causes waits for them all
    given:
      <<: *table
      situation: pulse
      effects:
        - {id: a, model: Lookout}
        - {id: b, model: Brute}
        - {id: c, model: Hound}
        - {id: d, model: Duelist, cause: b}
        - {id: e, model: Crow, cause: d}
        - {id: f, model: Duelist, cause: a}
    expect:
      order:
        - {effects: [b, c], chooser: ana, rule: pulse}
        - {effects: [a], chooser: null, rule: pulse}
        - {effects: [d], chooser: null, rule: sequential}
        - {effects: [f], chooser: null, rule: sequential}
        - {effects: [e], chooser: null, rule: sequential}
  - name: the end phase expires effects first, and those of no model go last
    given:
      <<: *table
      situation: end
      effects:
        - {id: fog}
        - {id: tide}
        - {id: burn, model: Duelist}
        - {id: mend, model: Brute}
        - {id: ward, model: Lookout, timing: expires}
    expect:
      order:
        - {effects: [ward], chooser: null, rule: expiry}
        - {effects: [mend], chooser: null, rule: end}
        - {effects: [burn], chooser: null, rule: end}
        - {effects: [fog, tide], chooser: ana, rule: end}
  - name: an extra action joins the back of the queue
    given:
      <<: *table
      situation: actions
      effects:
        - {id: rush, model: Lookout}
        - {id: stab, model: Lookout, cause: rush}
        - {id: bite, model: Hound}
        - {id: peck, model: Crow}
    expect:
      order:
        - {effects: [rush], chooser: null, rule: extra_action}
        - {effects: [bite], chooser: null, rule: extra_action}
        - {effects: [peck], chooser: null, rule: extra_action}
        - {effects: [stab], chooser: null, rule: extra_action}
  - name: the defender has no trigger
    given:
      <<: *fight
      steps: [damage]
      effects:
        - {id: spite, kind: trigger, model: Brute}
    expect: rejected
  - name: there are no blasts
    given:
      <<: *table
      situation: blast
      attacker: Duelist
      effects:
        - {id: a, model: Brute}
    expect: rejected
  - name: what an expiry causes is over before the end effects begin
    given:
      <<: *table
      situation: end
      effects: [{id: burn, model: Brute}, {id: ward, model: Lookout, timing: Expires}, {id: snap, cause: ward}]
    expect:
      order: [{effects: [ward], rule: expiry}, {effects: [snap], rule: sequential}, {effects: [burn], rule: end}]
  - name: the first to die cannot answer a later death, and nobody answers one that does not happen
    given:
      <<: *fight
      steps: [Damage]
      killed: [Hound, Brute]
      effects:
        - {id: howl, kind: ability, model: Hound, timing: when kill}
        - {id: caw, kind: ability, model: Crow, timing: When  Kill, of: Hound}
        - {id: mourn, kind: ability, model: Crow, timing: after kill, of: Lookout}
        - {id: sulk, kind: trigger, model: Duelist, timing: after failing}
    expect:
      order: [{effects: [damage], rule: damage}, {effects: [caw]}, {effects: [remove Hound]}, {effects: [remove Brute]}]
  - name: nobody dies of a failed action, and before the duel the attacker's player orders what is of no model
    given:
      <<: *fight
      losing: attacker
      killed: [Brute]
      effects:
        - {id: lunge, kind: trigger, model: Duelist}
        - {id: gloat, kind: ability, model: Brute, timing: after succeeding}
        - {id: fog, kind: ability, timing: before duel}
        - {id: tide, kind: ability, timing: before duel}
    expect:
      order: [{effects: [fog, tide], chooser: beto}, {effects: [gloat], rule: after_succeeding}]
  - {name: the fourth has one reading, given: {<<: *fight, reading: article}, expect: rejected, saying: this is for edition 2}
  - {name: a death is not a step, given: {<<: *fight, steps: [damage, kill]}, expect: rejected, saying: timings of its own}
  - {name: steps are distinct, given: {<<: *fight, steps: [push, Push]}, expect: rejected, saying: there twice}
  - {name: no trigger is timed after damage, given: {<<: *fight, steps: [damage], effects: [{id: a, kind: trigger, model: Duelist, timing: after damage}]}, expect: rejected, saying: cannot have that timing}
  - {name: no ability is immediate, given: {<<: *fight, effects: [{id: a, kind: ability, model: Brute, timing: immediately}]}, expect: rejected, saying: Only a trigger}
  - {name: an ability has a timing, given: {<<: *fight, effects: [{id: a, kind: ability, model: Brute}]}, expect: rejected, saying: needs a timing}
  - {name: a timing names a step of the action, given: {<<: *fight, effects: [{id: a, kind: ability, model: Brute, timing: when damage}]}, expect: rejected, saying: has no step}
  - {name: one trigger, given: {<<: *fight, effects: [{id: a, kind: trigger, model: Duelist}, {id: b, kind: trigger, model: Duelist}]}, expect: rejected, saying: already has a trigger}
  - {name: no causes in an action, given: {<<: *fight, effects: [{id: a, kind: trigger, model: Duelist, cause: a}]}, expect: rejected, saying: not a cause}
  - {name: a cause comes earlier, given: {<<: *table, situation: start, effects: [{id: a, cause: b}, {id: b}]}, expect: rejected, saying: listed before}
  - {name: only a death is of someone, given: {<<: *fight, effects: [{id: a, kind: ability, timing: hazardous, of: Brute}]}, expect: rejected, saying: whose death}
