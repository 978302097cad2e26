# Our variant of La Liga del Martillo. It changes our own rulings, and none of the league's numbers.
format: estandarte-ruleset
version: 1
rules:
  flight_from_assault: true
  inactive_land_immune: true
  home_defends_as_main: true
