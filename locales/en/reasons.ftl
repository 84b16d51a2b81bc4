# Steps of reasoning, for a reader of twelve. A step is a few of these sentences in a row, and has
# at most 35 words in English. Each must stay logically true: "only" and "at most" matter.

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
fact-at = { $digit } is { $place }
fact-not-at = { $digit } is not { $places }
fact-in-but-not-at = { $digit } is in but not { $places }
fact-between = the secret was from { $min } to { $max }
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
step-repeat = Its { $digit } counts { $times ->
    [2] twice
   *[other] { $number } times
}.
step-repeats = Each repeat counts.
step-repeats-at-most = A digit counts at most as often as it is guessed.
step-code-has-only = The code has only { $number } digits.
step-code-needs = The code needs { $number } digits.
step-place-has-one = Some digit must be { $place }, and all but one are ruled out there.
step-place-has-none = Some digit must be { $place }, but all are ruled out there.
step-two = { $first } has { $count } and { $second } has { $other }.
step-swapped = Only { $old } became { $new }.
step-swapped-many = Ignore the digits they share.
step-differ = Only their { $places } digits differ.
step-differ-many = Ignore the places where they match.

## Adding up the right digits of two guesses. $digits are digits.

add-makes = Together that makes { $number }.
add-makes-without = With { $digits } out, they share none: that makes { $number }.
add-shares = They can share only { $digits }: that makes at least { $number }.
add-shares-without = With { $out } out, they share only { $digits }: at least { $number }.
add-makes-at-least = Without double counting, that makes at least { $number }.
add-makes-at-most = That makes { $number } at most.
add-counts-twice = Both count { $digits }, making { $number } at most.
add-fills = That fills the code.
add-fills-with = With { $digits } in, the code is full.
add-overfull = But the code has only { $number }.
add-overfull-with = With { $digits } in, that is too many.
add-needs = { $count ->
    [one] The code needs one other digit.
   *[other] The code needs { $number } other digits.
}
add-needs-but-not = { $count ->
    [one] The code needs one other, with { $digits } out.
   *[other] The code needs { $number } others, with { $digits } out.
}
add-others-out = So all other digits are out.

## What was known. $tiles is one of the four clauses about the guess's own digits.

step-known = We know { $facts }.
step-known-many = Use what we know.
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
step-tiles = { $tiles }.
step-tiles-because = { $tiles }, because { $facts }.

## How a step ends

step-so = So { $facts }.
step-so-if-in = { $count ->
    [one] So { $facts }, if it is in at all.
   *[other] So, if they are in at all, { $facts }.
}
step-so-cows = So { $digits } are cows: in, but not in those places.
step-so-others-out = So all the others are out.
step-so-none-in-place = So none of the others is in the right place.
step-so-in-place-or-out = So the rest are either in the right place or out.
step-one-place-left = That leaves one place for { $digit }.
step-no-place-left = That leaves no place for { $digit }.
step-too-many = That makes too many.
step-too-few = That leaves too few.
step-should-be-higher = Then { $guess } should score higher.

## Supposing and checking. $assumed and $facts are clauses.

suppose-breaks-answer = { $count ->
    [one] Suppose { $assumed }. Then { $guesses } could not get the answer it got. So { $facts }.
   *[other] Suppose { $assumed }. Then { $guesses } could not both get the answers they got. So { $facts }.
}
suppose-breaks-code = Suppose { $assumed }. Then no code can be made. So { $facts }.
suppose-chain = If { $assumed }:
check-these = Try every code that fits { $guesses }. In all of them, { $facts }.
check-many = Try every code that fits the lit guesses. In all of them, { $facts }.
check-game = In every code of this game, { $facts }.
