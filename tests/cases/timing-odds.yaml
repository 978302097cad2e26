command: timing odds
cases:
  - {name: ten or more, given: {attacker: {stat: 0}, target: 10}, expect: {success: 17/54}}
  - {name: a given suit, given: {attacker: {stat: 1}, target: 1, needs: [C]}, expect: {success: 7/27}}
  - {name: ten or more in a given suit, given: {attacker: {stat: 0}, target: 10, needs: [C]}, expect: {success: 5/54}}
  - {name: equal stats, given: {attacker: {stat: 5}, defender: {stat: 5}}, expect: {success: 521/972}}
  - {name: equal stats on a plus, given: {attacker: {stat: 5, flips: 1}, defender: {stat: 5}}, expect: {success: 52963/77274}}
  - {name: a high card in hand fails only to the black joker, given: {attacker: {stat: 5, hand: [13R]}, target: 18}, expect: {success: 52/53}}
  - name: only the red joker hits, so it is missing from a damage flip on two minuses
    given: {attacker: {stat: 0, seen: [BJ]}, target: 14, damage: [1, 1, 1]}
    expect: {success: 1/53, damage: {0: 52/53, 1: 1/53}}
  - {name: a card cannot be in two places, given: {attacker: {stat: 5, hand: [RJ], seen: [RJ]}, target: 9}, expect: rejected}
  - {name: the red joker is one suit and not two, given: {attacker: {stat: 9}, target: 1, needs: [C, C], damage: [1, 2, 3]}, expect: {success: "0", damage: {0: "1"}}}
  - {name: a printed suit counts, given: {attacker: {stat: 1, suits: [c]}, target: 1, needs: [Crows, C]}, expect: {success: 7/27}}
  - {name: a fourth plus flips nothing more, given: {attacker: {stat: 1, flips: 5}, target: 2}, expect: {success: 25/27}}
  - {name: nobody cheats on a minus, given: {attacker: {stat: 0, flips: -1, hand: [RJ]}, target: 14}, expect: {success: "0"}}
  - name: a soulstone buys the missing suit
    given: {attacker: {stat: 0}, target: 10, needs: [C]}
    expect: {soulstones/1: {side: attacker, buys: suit, suit: C, success: 17/54}}
  - name: a trigger's suit comes with and without the win
    given: {attacker: {stat: 0, triggers: [[T]]}, target: 10}
    expect: {triggers: [{suits: [T], available: 7/27, with_win: 5/54}]}
  - {name: only one side has a hand, given: {attacker: {stat: 5, hand: [1R]}, defender: {stat: 5, hand: [2R]}}, expect: rejected, saying: defender.hand}
  - {name: a hand is six cards, given: {attacker: {stat: 5, hand: [1R, 2R, 3R, 4R, 5R, 6R, 7R]}, target: 9}, expect: rejected, saying: attacker.hand}
  - {name: there is no fourteen, given: {attacker: {stat: 5, seen: [2M, 14R]}, target: 9}, expect: rejected, saying: "attacker.seen[1]: “14R” is not a card"}
  - {name: there are four suits, given: {attacker: {stat: 5}, target: 9, needs: [X]}, expect: rejected, saying: "needs[0]"}
  - {name: a simple duel needs a target, given: {attacker: {stat: 5}}, expect: rejected, saying: needs a target number}
  - {name: damage has three bands, given: {attacker: {stat: 5}, target: 9, damage: [1, 2]}, expect: rejected, saying: damage}
  - {name: armour is not negative, given: {attacker: {stat: 5}, target: 9, armor: -1}, expect: rejected, saying: armor}
