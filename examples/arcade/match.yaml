legs: {drain: 0}
