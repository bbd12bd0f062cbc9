# Starts and ends. The keys are explained in scoring.yaml.
# Here {team} is the side that leads (the home side when level) and {player} its top scorer.

opening:
  at: period_start
  when: {period: 1}
  big: true
  say: ["The {team} against the {opponent}. Here we go.", "Welcome to the {team} and the {opponent}.", "All set: {team} and {opponent}."]
next_period:
  at: period_start
  when: {period: {min: 2}}
  say: ["The {period_th} period is under way.", "On to the {period_th} period.", "Back for the {period_th}."]
second_half:
  at: period_start
  when: {half_time: true}
  weight: 20
  say: ["The second half begins.", "The teams have changed ends."]
last_period:
  at: period_start
  when: {last_period: true, period: {min: 2}, margin: {max: 8}}
  weight: 20
  say: ["One period to settle it.", "Into the last period, with all to play for."]
overtime:
  at: period_start
  when: {overtime: {min: 1}}
  big: true
  say: ["Overtime!", "The {overtime_th} overtime begins."]
standing:
  at: period_start
  when: {lead: {min: 1}}
  note: ["The {team} lead by {lead}", "{team} up by {lead}"]

tip:
  at: jump_ball
  say: ["{player} wins the tip.", "{player} outjumps {other}.", "{player} taps it to the {team}."]

period_over:
  at: period_end
  when: {last_period: false}
  say: ["That's the end of the {period_th} period.", "The buzzer ends the {period_th}."]
period_lead:
  at: period_end
  when: {last_period: false, lead: {min: 1}}
  say: ["The {team} lead by {lead} after the {period_th}."]
half_time_lead:
  at: period_end
  when: {half_time: true, lead: {min: 1}}
  weight: 100
  big: true
  say: ["Half-time: the {team} lead by {lead}.", "The {team} go in {lead} up at the half."]
half_time_level:
  at: period_end
  when: {half_time: true, lead: 0}
  weight: 100
  big: true
  say: [Nothing between them at half-time.]
to_overtime:
  at: period_end
  when: {last_period: true}
  big: true
  say: ["We're going to overtime!", "Still level, and we play on!", "They can't be separated. Overtime!"]
top_scorer:
  at: period_end
  when: {points: {min: 2}}
  note: ["{player} has {points} for the {team}", "{points} so far for {player}"]

win:
  at: final
  when: {detail: final}
  big: true
  say: ["It's over. The {team} win.", "The {team} beat the {opponent} by {lead}."]
narrow_win:
  at: final
  when: {detail: final, lead: {max: 3}}
  weight: 10
  big: true
  say: ["The {team} win a thriller!", "The {team} edge it by {lead}!"]
rout:
  at: final
  when: {detail: final, lead: {min: 20}}
  weight: 10
  big: true
  say: ["A rout: the {team} win by {lead}.", "The {team} were far too good."]
comeback_win:
  at: final
  when: {detail: final, deficit: {min: 12}}
  weight: 30
  big: true
  say: ["The {team} come from {deficit} down to win!"]
road_win:
  at: final
  when: {detail: final, home: false}
  big: true
  say: ["The {team} win on the road."]
forfeit:
  at: final
  when: {detail: forfeit}
  big: true
  say: ["The {team} have too few players, and forfeit."]
winners_scorer:
  at: final
  when: {points: {min: 2}}
  note: ["{player} led the {team} with {points}", "{points} points for {player} in all"]
