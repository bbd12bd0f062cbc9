alley_oop:
  say:
    add:                          # a list is replaced whole, unless its lines stand under `add`
      - "{other} hangs it by the rim and {player} throws it down!"
      - "{player} climbs for the lob. Slam!"
