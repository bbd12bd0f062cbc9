"""Acts: each shows one kind of event. They are generators, which yield to let a frame pass."""
