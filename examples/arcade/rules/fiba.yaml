clock: {period_seconds: 180, overtime_seconds: 60, shot_clock: 16, shot_clock_reset: 10,
        basket_stops_late: 30, closing_seconds: 30}
fouls: {foul_out: 99}
timeouts: {late_seconds: 30}
