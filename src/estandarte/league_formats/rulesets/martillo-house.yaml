# Our variant of La Liga del Martillo. It changes our own rulings, and none of the league's numbers.
format: estandarte-ruleset
version: 1
rules:
  flight_from_assault: true
  inactive_land_immune: true
  home_truce: 20
  # A city takes a banner four rounds, in which it could have taken a dozen squares. It scores only for its builder,
  # or attackers would reap what others sow.
  captures_give_renown: false
  victory_renown: 8
  constructions:
    pass: {renown: 2}
    fortress: {renown: 7}
    city: {renown: 10}
  extra_points: 100
  lots_per_battle: 4
  gift_limit: 5
