clock: {period_seconds: 180, overtime_seconds: 60, shot_clock: 16, shot_clock_reset: 10,
        basket_stops_early: 15, basket_stops_late: 30, closing_seconds: 30}
fouls: {foul_out: 99, defensive_three_seconds: false}
timeouts: {mandatory_at: [], late_seconds: 45}
