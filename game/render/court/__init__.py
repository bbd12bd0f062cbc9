"""The pieces of the court picture, which `game.render.arena` puts together."""
