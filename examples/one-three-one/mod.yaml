name: 1-3-1 zone
about: A trapping zone for both coaches and the timeout screen. Shows how to add a defence.
