# The player hides a secret, and the computer guesses.

hide-think-of-number = Think of a number from { $min } to { $max }.
hide-think-of-code = Think of { $length } different digits, 0 to { $max }.
hide-think-of-code-with-repeats = Think of { $length } digits, 0 to { $max }. They may repeat.
hide-thinking = Thinking…
hide-is-it = Is it { $guess }?
hide-contradiction = No secret fits all your answers.
hide-found = { $guesses ->
    [one] Found in { $guesses } guess!
   *[other] Found in { $guesses } guesses!
}
hide-not-found = { $guesses ->
    [one] Not found in { $guesses } guess.
   *[other] Not found in { $guesses } guesses.
}

hide-your-answer = Your answer
hide-bulls-button = { $bulls ->
    [one] { $bulls } bull
   *[other] { $bulls } bulls
}
hide-cows-button = { $cows ->
    [one] { $cows } cow
   *[other] { $cows } cows
}
hide-own-guess = Or your own guess
hide-ask = Ask
hide-without-coach = The coach could not be loaded, so the computer guesses any secret that fits.
hide-estimate = There are too many secrets to try them all, so this may not be the very best guess.
hide-halving = Binary search: { $guess } is the middle of { $min } to { $max }, so any answer rules out half.
hide-end = End this round
hide-end-question = End this round before the computer has found your secret?
hide-take-back = Take back my last answer

hide-change-answer-to = Change the answer to { $guess }
hide-change-answer = Change answer { $number }
hide-right-answer = What is the right answer to { $guess }?
hide-keep-answer = Keep the answer
hide-later-guesses-go = The guesses after it will be made again.
hide-conflict = These cannot all be true: { $turns }.
hide-slip-label = Or your secret
hide-check = Check
hide-slip = The answer to { $turn } should be: { $answer }.
hide-correct-it = Correct it
hide-check-answers = Type your secret to check your answers.
hide-no-slip = All your answers fit that secret. The computer just ran out of guesses.
hide-summary = The computer found { $found } of { $played }.
hide-meter = { $guesses } · { $left }
