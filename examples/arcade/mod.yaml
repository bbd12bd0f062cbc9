name: Arcade
about: Three-minute quarters of dunks, blocks and threes, with few whistles and tireless legs.
