leaper: {ratings: {jump: 0.20, height: 0.12}}
