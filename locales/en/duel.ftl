# Duel. $hider, $guesser and $player are a seat as the first two messages name it.

duel-player = Player { $seat }
duel-named-player = Player { $seat } ({ $name })
duel-name-label = Name of player { $seat } (optional)
duel-name-placeholder = Name (optional)

duel-turn-to-hide = { $hider }, it is your turn to hide.
duel-choose-secret = Choose a secret number from { $min } to { $max }.
duel-look-away = { $guesser } looks away
duel-secret-hidden = { $hider }, the secret is hidden.
duel-ask-budget = How many guesses will you allow?
duel-budget-range = { $guesser } gets from 1 to { $max }
duel-budget-label = Number of guesses
duel-start = Start
duel-chance = { $guesses ->
    [one] With { $guesses } guess, perfect play wins { $percent }% of the time.
   *[other] With { $guesses } guesses, perfect play wins { $percent }% of the time.
}
duel-slim-chance = { $guesses ->
    [one] With { $guesses } guess, perfect play wins under 1% of the time.
   *[other] With { $guesses } guesses, perfect play wins under 1% of the time.
}
duel-about = One hides a number, and the other tries to find it. Then you swap.

duel-hand-over = Hand over to { $guesser }
duel-remaining = { $guesser }, guesses remaining: { $guesses }
duel-less = Your guess was less than the secret number.
duel-greater = Your guess was greater than the secret number.
duel-found = You guessed the secret number :-)
duel-out-of-guesses = Sorry you are out of guesses :-(

duel-role-hides = hides
duel-role-guesses = guesses
duel-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
duel-round-winner = { $player } wins this round.
duel-score = Score: { $first } has { $first_points }, { $second } has { $second_points }.
duel-winner = { $player } wins, { $most } to { $least }.
duel-draw = It is a draw, { $points } each.
duel-new-pair = New players
duel-new-pair-question = Forget both names and the score?
duel-keep-pair = Keep them
duel-replace-question = A duel is under way. A new secret ends it.
duel-replace = Start a new duel
stats-duel-finds = Both players’ finds, by number of guesses
