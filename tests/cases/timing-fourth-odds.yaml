command: timing odds
cases:
  - name: each full 5 above the target is a raise and 1 damage, and the red joker is one more
    given: {edition: 4, attacker: {stat: 5}, target: 10, damage: 2}
    expect:
      success: 37/54
      raises: {0: 37/54, 1: 8/27, 2: 1/54}
      damage: {0: 17/54, 2: 10/27, 3: 8/27, 4: 1/54}
  - name: a tie succeeds for 1 damage less
    given: {edition: 4, attacker: {stat: 5}, defender: {stat: 5}, damage: 2}
    expect:
      success: 521/972
      raises: {0: 125/162, 1: 517/2916, 2: 11/243, 3: 17/2916}
      damage: {0: 451/972, 1: 209/2916, 2: 689/2916, 3: 43/243, 4: 11/243, 5: 17/2916}
  - name: magic gains nothing from raises, and armour leaves 1 for a tie to take
    given: {edition: 4, attacker: {stat: 5}, defender: {stat: 5}, damage: 2, per_raise: 0, armor: 1}
    expect:
      success: 521/972
      raises: {0: 125/162, 1: 517/2916, 2: 11/243, 3: 17/2916}
      damage: {0: 521/972, 1: 451/972}
  - name: cover can stop all the damage, which armour cannot
    given: {edition: 4, attacker: {stat: 5}, target: 10, damage: 2, armor: 2, cover: true}
    expect:
      success: 37/54
      raises: {0: 37/54, 1: 8/27, 2: 1/54}
      damage: {0: 53/54, 1: 1/54}
  - name: a minus does not bar cheating
    given: {edition: 4, attacker: {stat: 6, flips: -1, hand: [13R]}, defender: {stat: 5}}
    expect:
      success: 17648/18603
      raises: {0: 14899/24804, 1: 209/636, 2: 1397/24804, 3: 85/6201, 4: 17/24804}
  - name: a cheated red joker earns its raise
    given: {edition: 4, attacker: {stat: 5, hand: [RJ]}, target: 19, damage: 1}
    expect:
      success: 52/53
      raises: {0: 1/53, 1: 52/53}
      damage: {0: 1/53, 2: 52/53}
  - name: the defender cheats only to win, and never against a flipped red joker
    given: {edition: 4, attacker: {stat: 5}, defender: {stat: 5, hand: [13M]}}
    expect:
      success: 155/1431
      raises: {0: 2645/2862, 1: 58/1431, 2: 14/477, 3: 17/2862}
  - name: empowering cancels a minus, adds a suit and spends the card
    given: {edition: 4, attacker: {stat: 0, flips: -1, hand: [3C], empower: 3C}, target: 10, needs: [C]}
    expect:
      success: 17/53
      raises: {0: 52/53, 1: 1/53}
  - name: the defender may empower too, even with the black joker
    given: {edition: 4, attacker: {stat: 5}, defender: {stat: 5, empower: BJ}}
    expect:
      success: 1033/2862
      raises: {0: 2569/2862, 1: 61/689, 2: 35/2862, 3: 10/6201}
  - name: a plus keeps a lower card for its suit, and the raise value can change
    given: {edition: 4, attacker: {stat: 6, flips: 1}, target: 10, needs: [M], raise_value: 4}
    expect:
      success: 517/1431
      raises: {0: 1088/1431, 1: 190/1431, 2: 101/1431, 3: 52/1431}
  - name: only a card of 5 or less empowers
    given: {edition: 4, attacker: {stat: 5, empower: 6R}, target: 10}
    expect: rejected
  - name: there is no damage flip
    given: {edition: 4, attacker: {stat: 5}, target: 10, damage: [2, 3, 5]}
    expect: rejected
  - name: the lowest card that brings the needed suit is the one to empower with
    given: {edition: 4, attacker: {stat: 5, hand: [2R, 4C, 5C, 9M]}, target: 12, needs: [C]}
    expect: {empower/best: 4C, empower/options/0/card: null}
  - name: a hand that already wins is better off with no second chance of the black joker
    given: {edition: 4, attacker: {stat: 5, hand: [2R, 13R]}, target: 18, damage: 2}
    expect: {empower/best: null, empower/options/0/success: 51/52, empower/options/1/success: 25/26}
  - name: with the cards down, the lowest winner is advised, and the lowest that kills is named
    given:
      edition: 4
      attacker: {stat: 6, card: 2R, hand: [3T, 7M, 8C, 12R, 13R]}
      defender: {stat: 5, card: 8T, held: 1}
      damage: 2
      health: 3
    expect:
      cheat/may_cheat: [attacker, defender]
      cheat/best: 7M
      cheat/best_for_damage: 12R
      cheat/options/2: {card: 7M, tie: true, damage: 1, triggers: [[M]], reversal: {unseen: 53, chance: 21/53}}
  - name: the defender cheats first when the totals are level
    given: {edition: 4, attacker: {stat: 5, card: 7R}, defender: {stat: 6, card: 6R}}
    expect: {cheat/may_cheat: [defender, attacker]}
  - name: a flipped red joker leaves the defender nothing
    given: {edition: 4, attacker: {stat: 1, card: RJ}, defender: {stat: 6, card: 2R, hand: [13R]}}
    expect: {success: "1", cheat/best: null, cheat/may_cheat: [attacker]}
  - name: a cheated red joker does not
    given: {edition: 4, attacker: {stat: 1, card: RJ, cheated: true}, defender: {stat: 6, card: 2R, hand: [13R]}}
    expect: {success: "0", cheat/best: 13R}
  - name: a file may name the second edition
    given: {edition: 2, attacker: {stat: 6, flips: -1, hand: [13R]}, defender: {stat: 5}}
    expect: {soulstones/0/buys: plus}
  - {name: there is no third edition here, given: {edition: 3, attacker: {stat: 5}, target: 9}, expect: rejected, saying: "These are: 2, 4"}
  - {name: the second edition does not empower, given: {attacker: {stat: 5, empower: 3R}, target: 9}, expect: rejected, saying: "attacker.empower: this is for edition 4"}
  - {name: the fourth has no prevention, given: {edition: 4, attacker: {stat: 5}, defender: {stat: 5}, prevention: false}, expect: rejected, saying: "prevention: this is for edition 2"}
  - {name: the empowering card was not seen before, given: {edition: 4, attacker: {stat: 5, empower: 3R, seen: [3R]}, target: 9}, expect: rejected, saying: only one 3 of Rams}
  - {name: a hand is seven, given: {edition: 4, attacker: {stat: 5, hand: [1R, 2R, 3R, 4R, 5R, 6R, 7R, 8R]}, target: 9}, expect: rejected, saying: 7 cards at most}
  - {name: a kill needs damage, given: {edition: 4, attacker: {stat: 5}, target: 9, health: 3}, expect: rejected, saying: needs the attack’s damage}
  - {name: a known hand has no size to guess, given: {edition: 4, attacker: {stat: 5, hand: [1R], held: 3}, target: 9}, expect: rejected, saying: attacker.held}
  - {name: the defender has no trigger odds, given: {edition: 4, attacker: {stat: 5}, defender: {stat: 5, triggers: [[M]]}}, expect: rejected, saying: only the attacker}
