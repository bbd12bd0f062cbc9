name: Alley-oop
about: A lob above the rim to the best leaper. Shows how to add a state.
