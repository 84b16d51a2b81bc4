# The coach.

best-guess = Best guess
verdict = { $guesses ->
    [one] Perfect play: { $guesses } guess · Skill: { $skill }
   *[other] Perfect play: { $guesses } guesses · Skill: { $skill }
}
