max_score: 16
