name: Four-point line
about: A shot from beyond 8.8 m counts four. Shows how to change a rule and add a spot and a role.
