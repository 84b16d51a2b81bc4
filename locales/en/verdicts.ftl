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
verdict-fair = Fair
verdict-weak = Weak
verdict-wasted = Wasted

## Why a guess lost something

flaw-missed-the-only = Only { $best } still fitted the answers.
flaw-number-told-nothing = { $guess } was already ruled out, so it told nothing new.
flaw-told-nothing = The answer to { $guess } was certain beforehand, so it told nothing new.
flaw-off-centre = At worst, { $guess } leaves { $worst }. Guessing the middle, { $best }, leaves only { $fewer }.
flaw-known-out = { $guess } spent a place on { $digit }, which the earlier answers together rule out.
flaw-repeated-digit = { $guess } repeats a digit, so it could not win and it tested fewer digits.
flaw-ruled-out = { $guess } could not win, because it does not fit the answer to { $earlier }. Guessing { $best } could have won.
flaw-left-more = At worst, { $guess } leaves { $worst }. Guessing { $best } leaves only { $fewer }.
flaw-fewer-answers = { $guess } could get { $answers } different answers, and { $best } could get { $more }. More answers narrow it down faster.
flaw-could-not-win = { $guess } could not win. Guessing { $best } tells as much, and could have won.
flaw-harder-rest = On average, guessing { $best } finds the code sooner.
flaw-chance = That lowered the chance of winning in time.
flaw-lucky = It won, but that took luck.
brilliant-why = Repeating a digit here beats every guess of different digits.

## The guess that mattered

opening-flawless = Flawless: the coach found no better guess.
opening-flawless-estimate = Flawless, as far as the coach can tell.
opening-sound-so-far = No guess went wrong, but the round was not finished.
opening-turning = Guess { $number } mattered most: { $left } could still be the secret.
opening-turning-known = Guess { $number } mattered most: the answers before it showed that { $facts }.
opening-turning-only = Guess { $number } mattered most: the answers before it left only { $best }, but the guess was { $guess }.
opening-better = { $best } was better than { $guess }: it { $asks }, and at worst leaves { $fewer } instead of { $worst }.

## Habits

habit-not-halving = Guessing far from the middle of what is left
habit-forgetting-the-range = Guessing numbers that are already ruled out
habit-reusing-out-digits = Playing digits that have to be out
habit-overlooking-clues = Playing codes that do not fit the answers so far
habit-asking-too-little = Playing codes that tell little
flaw-repeat = { $guess } was a repeat of guess { $number }, so it told nothing new.
