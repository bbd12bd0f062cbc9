# Real regular seasons, for `sideline lab` to compare with or fit to. Figures are for one team in
# one match, overtime included. Rebounds and turnovers are the players' own, without the team's.
# `ranges` say what is lifelike for the figures that swing from one season to the next.
nba_2023_24:
  label: NBA 2023-24
  source: From the NBA's game logs, shot data and play-by-play, with totals by pbpstats.com; lead
    changes, ties, largest lead, substitutions and timeouts are of 2015-16.
  style: usa
  figures: {pts: 114.21, fga: 88.9, fgm: 42.17, fg3a: 35.1, fg3m: 12.84, fta: 21.72, ftm: 17.03,
    orb: 10.55, drb: 32.99, ast: 26.67, tov: 12.9, stl: 7.47, blk: 5.14, pf: 18.73,
    possessions: 100.81, fg_pct: 0.4743, fg2_pct: 0.5452, fg3_pct: 0.3657, ft_pct: 0.7843,
    orb_share: 0.2424, pts_per_100_possessions: 113.3, pts_sd: 12.85, margin_sd: 15.64,
    home_margin: 2.15, strength_sd: 5.38, score_correlation: 0.2537, home_win_pct: 0.5431,
    overtime_rate: 0.048, margin_1_to_3: 0.139, margin_4_to_6: 0.1545, margin_7_to_10: 0.2211,
    margin_11_to_15: 0.1886, margin_16_to_20: 0.1195, margin_21_plus: 0.1772,
    share_above_break_3: 0.2916, pct_above_break_3: 0.3597, share_backcourt: 0.002,
    pct_backcourt: 0.0185, share_corner_3: 0.1013, pct_corner_3: 0.3897, share_mid_range: 0.1124,
    pct_mid_range: 0.4186, share_other_paint: 0.197, pct_other_paint: 0.4405,
    share_restricted_area: 0.2957, pct_restricted_area: 0.6631, minutes_1: 36.8, minutes_2: 34.5,
    minutes_3: 32.4, minutes_4: 30.0, minutes_5: 27.2, minutes_6: 23.2, minutes_7: 19.6,
    minutes_8: 16.1, minutes_9: 11.7, minutes_10: 5.5, minutes_11: 2.2, minutes_12: 1.2,
    players_used: 10.73, top_scorer_pts: 28.23, foul_outs: 0.19, counted_possessions: 98.69,
    assisted_share_2: 0.54, assisted_share_3: 0.8437, and_ones: 2.43, technicals: 0.6,
    team_tov: 0.7, shooting_fouls: 9.8, offensive_fouls: 1.57, lead_changes: 6.49, ties: 5.11,
    largest_lead: 18.13, substitutions: 22.88, timeouts: 5.97}
  ranges: {pts_sd: [11.8, 13.3], margin_sd: [13.5, 15.8], score_correlation: [0.2, 0.36],
    home_win_pct: [0.535, 0.59], overtime_rate: [0.045, 0.068]}
nba_2004_05:
  label: NBA 2004-05
  source: From the NBA's game logs and shot data, with totals by pbpstats.com.
  figures: {pts: 97.2, fga: 80.34, fgm: 35.95, fg3a: 15.75, fg3m: 5.6, fta: 26.05, ftm: 19.7,
    orb: 12.01, drb: 29.85, ast: 21.28, tov: 13.86, stl: 7.52, blk: 4.86, pf: 22.63,
    possessions: 93.65, fg_pct: 0.4475, fg2_pct: 0.4699, fg3_pct: 0.3556, ft_pct: 0.7561,
    orb_share: 0.2869, pts_per_100_possessions: 103.79, pts_sd: 11.88, margin_sd: 12.26,
    home_margin: 3.13, strength_sd: 4.04, score_correlation: 0.458, home_win_pct: 0.6049,
    overtime_rate: 0.0642, margin_1_to_3: 0.1821, margin_4_to_6: 0.1821, margin_7_to_10: 0.239,
    margin_11_to_15: 0.1699, margin_16_to_20: 0.1244, margin_21_plus: 0.1024,
    share_above_break_3: 0.1389, pct_above_break_3: 0.3491, share_backcourt: 0.0018,
    pct_backcourt: 0.0083, share_corner_3: 0.0549, pct_corner_3: 0.3831, share_mid_range: 0.3544,
    pct_mid_range: 0.3922, share_other_paint: 0.1303, pct_other_paint: 0.3978,
    share_restricted_area: 0.3196, pct_restricted_area: 0.5854, counted_possessions: 91.96,
    assisted_share_2: 0.5436, assisted_share_3: 0.8535, and_ones: 2.17, technicals: 0.74,
    team_tov: 0.64, shooting_fouls: 10.4, offensive_fouls: 2.05}
euroleague_2023_24:
  label: EuroLeague 2023-24
  source: From the EuroLeague's box scores and play-by-play; lead changes, ties, largest lead,
    substitutions and timeouts are of 2017-18.
  style: european
  figures: {pts: 81.57, fga: 62.37, fgm: 29.48, fg3a: 25.18, fg3m: 9.16, fta: 17.29, ftm: 13.45,
    orb: 8.72, drb: 21.76, ast: 17.62, tov: 11.7, stl: 6.55, blk: 2.42, pf: 19.79,
    possessions: 72.96, fg_pct: 0.4726, fg2_pct: 0.5463, fg3_pct: 0.3637, ft_pct: 0.7782,
    orb_share: 0.2861, pts_per_100_possessions: 111.8, team_orb: 1.63, team_drb: 1.66,
    team_tov: 0.67, pts_sd: 10.8, margin_sd: 12.5, home_margin: 3.86, strength_sd: 4.02,
    score_correlation: 0.3097, home_win_pct: 0.6536, overtime_rate: 0.049, margin_1_to_3: 0.1765,
    margin_4_to_6: 0.1928, margin_7_to_10: 0.219, margin_11_to_15: 0.2124, margin_16_to_20: 0.0882,
    margin_21_plus: 0.1111, minutes_1: 30.7, minutes_2: 28.1, minutes_3: 25.8, minutes_4: 23.7,
    minutes_5: 21.4, minutes_6: 18.9, minutes_7: 16.3, minutes_8: 13.8, minutes_9: 11.1,
    minutes_10: 7.5, minutes_11: 3.4, minutes_12: 0.9, players_used: 10.84, top_scorer_pts: 19.5,
    foul_outs: 0.51, lead_changes: 5.53, ties: 4.1, largest_lead: 16.86, substitutions: 26.27,
    timeouts: 3.51}
  ranges: {pts_sd: [10, 11.6], margin_sd: [11.6, 13.4], score_correlation: [0.2, 0.4],
    home_win_pct: [0.6, 0.67], overtime_rate: [0.038, 0.065]}
