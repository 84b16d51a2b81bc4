# What a guess finds out, and what a review says of it. $best is the coach's guess.

## How many are left. These fill $left, $worst and $fewer below.

left-numbers = { $count ->
    [one] { $count } number
   *[other] { $count } numbers
}
left-codes = { $count ->
    [one] { $count } code
   *[other] { $count } codes
}

## What a guess does, after "It". These fill $asks below.

asks-digits = tests { $digits }
asks-places = { $count ->
    [one] tries a place for { $placed }
   *[other] tries places for { $placed }
}
asks-both = tests { $digits }, and tries where { $placed } might go
asks-apart = tells the possible codes apart

## A word for a guess

verdict-brilliant = Brilliant
verdict-best = Best
verdict-good = Good
verdict-long-shot = Long shot
verdict-fair = Fair
verdict-weak = Weak
verdict-wasted = Wasted

## Why a guess lost something

flaw-missed-the-only = Only { $best } still fitted the answers.
flaw-number-told-nothing = { $guess } was already ruled out, so it told nothing new.
flaw-told-nothing = You could have worked out the answer to { $guess }, so it told you nothing new.
flaw-known-out = The earlier answers showed that { $digit } is out, but { $guess } used it.
flaw-repeated-digit = { $guess } repeats a digit, so it could not win and it tested fewer digits.
flaw-ruled-out = { $guess } could not win, because it does not fit the answer to { $earlier }. Guessing { $best } could have won.
flaw-chance = With few guesses left, { $guess } was a risk.
flaw-lucky = It won, but that took luck.
brilliant-why = Repeating a digit here beats every guess of different digits.
tip = Tip: { $tip }
taught-opening = { $guess } tries only what is new, which is a sound way to start.
taught-fitting = { $guess } fitted every answer, so it was worth a try.
better-middle = { $guess } could leave as many as { $worst }. The middle, { $best }, leaves { $fewer } at most.
better-fewer = { $guess } could leave as many as { $worst }. { $best } leaves { $fewer } at most.
better-can-win = { $best } had a chance to win at once.
better-sooner = With { $best }, you can expect to find the code sooner.

## The guess that mattered

opening-flawless = Flawless: the coach found no better guess.
opening-flawless-estimate = Flawless, as far as the coach can tell.
opening-sound-so-far = No guess went wrong, but the round was not finished.
opening-turning = Guess { $number } mattered most.
opening-tip = The coach has a tip for guess { $number }.
opening-luck = With so few guesses, this round was down to luck.

## Habits

habit-not-halving = Guessing far from the middle of what is left
habit-forgetting-the-range = Guessing numbers that are already ruled out
habit-reusing-out-digits = Playing digits that have to be out
habit-overlooking-clues = Playing codes that do not fit the answers so far
habit-asking-too-little = Playing codes that tell little
flaw-repeat = { $guess } was a repeat of guess { $number }, so it told nothing new.
