# The Hint button's card. $asks and $all are from verdicts.ftl; $note and $assumed from reasons.ftl.

hint-thinking = Thinking…
hint-failed = The coach could not be loaded. Check your connection, and press Hint again.
card-close = Hide this card
# Writes the step's finding into the player's notes.
hint-mark = Mark it
hint-next-step = Next step
# These three walk through a long supposition.
hint-why = Why?
hint-go-on = Go on
hint-sum-up = Sum up
hint-inner-title = If { $assumed } ({ $number } of { $count })
# Heads a short supposition, whose steps follow as lines a, b and c.
hint-what-if = What if { $assumed }?
# How often the code has a digit.
hint-copies-title = How many are there?

hint-halve-title = Cut it in half
hint-halve = { $count } numbers are left, from { $min } to { $max }. The middle is { $middle }. Guess it! Even if it is wrong, you can cross out half of the numbers.
hint-two-numbers = Only { $min } and { $max } are left. Try either: if it is wrong, it is the other.
hint-one-number = The answers leave only one number: { $number }.
hint-wrong-title = Check your notes
hint-wrong = Your note “{ $note }” is wrong.
hint-wrong-unexplained = Your note “{ $note }” is wrong: no code with it fits every answer.
hint-few-title = Only a few codes fit
hint-few = Only { $codes } fit every answer. In each of them, { $facts }.
hint-spelled-title = Every place is filled
hint-spelled = Read the places from the left: the code is { $code }.
hint-ask-title = Time to guess
hint-nothing-yet = Nothing is known yet.
hint-nothing-more = Nothing more is certain yet.
hint-nothing-easy = Nothing more is easy to work out.
hint-ask-first = A good first guess { $asks }.
hint-ask = A good next guess { $asks }.
hint-ask-any = Try a guess that tests what you know least about.
hint-ask-only = Only one code fits every answer. Can you find it?

## The best guess

best-guess = Best guess
strong-guess = A strong guess
estimate = Estimate
searching = Searching
details = Details
best-only = It is the only one that fits every answer.
best-last = This is the last guess, so it must be one of the { $all } that can still win.
best-halves = It cuts the { $all } in half: at worst it leaves { $worst }.
best-can-win = It could win. It { $asks }. At worst it leaves { $worst } of the { $all }.
best-cannot-win = It cannot win, but it { $asks }. At worst it leaves { $worst } of the { $all }.
best-chance = You have a { $percent }% chance to win before your guesses run out.
best-chance-estimate = You have about a { $percent }% chance to win before your guesses run out.
best-slim-chance = So few guesses are left that your chance to win is under 1%.
best-no-chance = Too few guesses are left to beat the adversary.
best-no-chance-estimate = The coach finds no way to beat the adversary in time.
best-takes = { $guesses ->
    [one] From here it takes { $guesses } guess.
   *[other] From here it takes { $guesses } guesses.
}
best-takes-on-average = { $guesses ->
    [one] From here it takes { $guesses } guess.
   *[other] From here it takes { $guesses } guesses on average.
}
best-equals = Any number from { $min } to { $max } is as good.
best-means-strict = The coach only looks at guesses that strict play allows.
best-means-different = The coach only looks at guesses that repeat no digit.
split-title = What each answer would leave
# The noun.
split-answer = Answer
split-left = Secrets left
