# A win: its stars, its one sentence, and what comes next.

stars = { $stars } of 3 stars
win-lucky = Wow, what luck! A win this quick gets one star.
win-hinted = A win with a hint gets one star. Try the next one on your own!
win-flawless = Flawless: you guessed as well as the coach.
win-sharp = Well reasoned: every guess was a good one.
win-nearly = Every guess was good. For more stars, find the very best one more often.
win-ruled-out = For more stars, check the answers first: { $guess } was already ruled out.
win-off-centre = For more stars, aim for the middle of what is left: { $guess } was not.
win-tip = A tip for more stars: { $best } was a stronger choice than { $guess }.
