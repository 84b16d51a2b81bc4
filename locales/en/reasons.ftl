# Steps of reasoning, for a reader of ten. A step is a few of these sentences in a row, and has
# at most 45 words in English. Each must stay logically true: "only" and "at most" matter.

sentence-next = { $text } { $next }

technique-full = No room for more
technique-needed = Just enough left
technique-place = Where can it go?
technique-compare = Spot the difference
technique-add = Add them up
technique-suppose = What if?
technique-check = Try every code

## Clauses. A digit is "in" if the code has it. They fill $facts below.

place-name = { $place ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
   *[other] sixth
}
number-word = { $number ->
    [0] none
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
   *[other] { $number }
}
fact-in = { $count ->
    [one] { $digits } is in
   *[other] { $digits } are in
}
fact-out = { $count ->
    [one] { $digits } is out
   *[other] { $digits } are out
}
# $number is $times as a word.
how-often = { $times ->
    [1] once
    [2] twice
   *[other] { $number } times
}
fact-least = { $count ->
    [one] { $digits } appears at least { $often }
   *[other] { $digits } each appear at least { $often }
}
fact-most = { $count ->
    [one] { $digits } appears at most { $often }
   *[other] { $digits } each appear at most { $often }
}
fact-at = { $digit } is { $place }
fact-not-at = { $count ->
    [one] { $digits } is not { $places }
   *[other] { $digits } are not { $places }
}
fact-in-but-not-at = { $digit } is in but not { $places }
fact-cannot-go-there = { $digits } cannot go there
tile-is-bull = { $digit } is a bull
tile-fits-nowhere-else = { $digit } fits no other place
# The code has $other where this guess has $digit.
tile-place-taken = { $other } takes { $digit }’s place
facts-next = { $facts }; { $fact }
facts-last = { $facts }; and { $fact }

## What an answer counts, after "has". $number is $count as a word.

count-right = { $count ->
    [0] no right digits
    [one] one right digit
   *[other] { $number } right digits
}
count-bulls = { $count ->
    [0] no bulls
    [one] one bull
   *[other] { $number } bulls
}
count-cows = { $count ->
    [0] no cows
    [one] one cow
   *[other] { $number } cows
}

## How a step begins. $count and $other are from the list above.

step-has = { $guess } has { $count }.
step-has-only = { $guess } has only { $count }.
step-has-nothing = { $guess } has nothing right.
step-repeat = If { $digit } is in, it scores { $times ->
    [2] twice
   *[other] { $number } times
}.
step-repeats = Every copy of a digit is scored.
step-repeats-cows = Every copy in a wrong place is a cow.
step-repeats-at-most = A digit counts at most as often as it is guessed.
step-code-has-only = The code has only { $number } digits.
step-code-needs = The code needs { $number } digits.
step-place-needs-one = Some digit must be { $place }.

## Comparing two guesses. "It" is $high.

compare-ahead = { $high } beats { $low } by { $count }.
compare-level = { $high } has { $count }, like { $low }.
compare-digits = It has { $new } instead of { $old }.
compare-shared-digits = Both have { $digits }; the rest differ.
compare-places = Only their { $places } digits differ.
compare-shared-places = Only their { $places } digits match.

## Adding up the right digits of two guesses. $digits are digits.

add-each = { $first } has { $count } and { $second } has { $other }: { $number } together.
add-both = { $first } and { $second } have { $count } together.
add-none-twice = With { $digits } out, none is counted twice.
add-may-count-twice = Only { $digits } might be counted twice, so that is at least { $number }.
add-many-may-count-twice = Counting each digit once, that is at least { $number }.
add-counts-twice = Counting { $digits } once, that is { $number } at most.
add-fills = That fills the code.
add-room = That leaves room for { $number } more.
add-more = The code needs { $number } more.
# $digits are known to be in.
add-fills-with = Add { $digits }: that makes all { $number }.
add-overfull-with = Add { $digits }: that is too many.
add-overfull = But the code has only { $number }.
# $count is how many $digits there are.
add-needs = { $count ->
    [0] The code needs { $number } more, but none is left.
    [one] The code needs { $number } more. Only { $digits } is left.
   *[other] The code needs { $number } more. Only { $digits } are left.
}
add-too-few = That is too few.
add-others-out = So all others are out.
add-all-in = So these are all in.

## What was known. $tiles is one of the four clauses about the guess's own digits.

step-known = We know { $facts }.
tiles-bulls = { $count ->
    [one] Its { $digits } is a bull
   *[other] Its { $digits } are bulls
}
tiles-not-bulls = { $count ->
    [one] Its { $digits } is not a bull
   *[other] Its { $digits } are not bulls
}
tiles-cows = { $count ->
    [one] Its { $digits } is a cow
   *[other] Its { $digits } are cows
}
tiles-not-cows = { $count ->
    [one] Its { $digits } is not a cow
   *[other] Its { $digits } are not cows
}
step-tiles-because = { $tiles }, because { $facts }.

## How a step ends

step-so = So { $facts }.
step-so-cows = So { $digits } are cows: in, but not in those places.
step-so-others-out = So all the others are out.
step-so-none-in-place = So none of the others is in the right place.
step-so-in-place-or-out = So each of { $digits } is in the right place, or else it is out.
step-one-place-left = That leaves one place for { $digit }.
step-no-place-left = That leaves no place for { $digit }.
step-enough-places-left = That leaves just enough places for { $digit }.
step-too-few-places-left = That leaves too few places for { $digit }.
step-too-many = That makes too many.
step-too-few = { $count ->
    [0] That leaves none.
   *[other] That leaves only { $digits }: too few.
}
step-should-be-higher = Then { $guess } would have scored more.

## Supposing and checking. $assumed and $facts are clauses.

suppose-breaks-answer = { $count ->
    [one] Suppose { $assumed }. Then { $guesses } could not get the answer it got.
   *[other] Suppose { $assumed }. Then { $guesses } could not both get the answers they got.
}
suppose-breaks-code = Suppose { $assumed }. Then no code can be made.
# The same supposition would fail for these too.
suppose-other-digits = The same goes for { $digits }.
suppose-other-places = The same happens if it is { $places }.
suppose-chain = If { $assumed }:
check-these = This one is too long to do by hand. The coach tried every code that fits { $guesses }. In all of them, { $facts }.
check-many = This one is too long to do by hand. The coach tried every code that fits these clues. In all of them, { $facts }.
check-game = In every code of this game, { $facts }.
