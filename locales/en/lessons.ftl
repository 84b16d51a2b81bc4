# The lessons. A task says one point, and then asks for one thing. Write for a child of ten.

task-yes = Yes!
task-shown = Here is the answer.
task-more = Good. { $count } more to find.
task-try = Try { $guess }.
task-in = In
task-out = Out

## Points. $guess is the first lit row, and $other the last. $right is like "two right digits".

point-peek = The lock keeps a secret number. This time you may peek.
point-too-low = { $guess } is too low, so the secret is bigger.
point-too-high = { $guess } is too high, so the secret is smaller.
point-bright = Only the bright numbers are left.
point-unlucky = A good guess leaves few numbers, even if you are unlucky.
point-halves = The middle is best: either answer cuts them in half.
point-middle = The middle has as many bright numbers before it as after it.
point-adversary = The adversary is a lock that always gives you the unlucky answer.
point-add-ends = To find the middle, add the ends and halve: { $sum }.
point-either-middle = When the middle falls between two numbers, either will do.
point-line = A thousand numbers make a long line, but the trick is the same.
point-ten-halvings = Keep halving: 500, 250, 125… Ten guesses are enough.
point-same-hundreds = Both ends have the same hundreds, so just find the middle of { $min } and { $max }.
point-bull = Now the secret is a code. A digit in the right place is a bull.
point-cow = A cow is in the secret too, but in another place.
point-counts = The lock counts the bulls and cows in each guess.
point-never-which = It tells you how many, but never which ones.
point-right-digits = Bulls and cows both count as right digits. { $guess } has { $right }.
point-black = Here a colour can come more than once. Each peg in the right place gets a black.
point-white = A right colour in the wrong place gets a white.
point-counted-once = Each peg of the secret counts only once.
point-one-colour = A row of one colour counts that colour for you.
point-nothing-right = Nothing in { $guess } is right.
point-cross-out = In any game, you can tap a digit to cross it out.
point-just-enough = { $guess } has { $right }. Look at what is not crossed out.
point-no-room = { $guess } has only { $right }, and you have found that many.
point-no-cows = { $guess } has no cows, so a digit that is in stays where it is.
point-no-bulls = { $guess } has no bulls, so a digit that is in must move.
point-one-place-left = Neither row has a bull, so only one place is left.
point-stay-and-move = No cows means “stay”. No bulls means “move”. No digit can do both!
point-free-place = { $guess } still needs a right digit, and it must fit a free place.
point-four-left = The code needs four digits. Which are not crossed out?
point-know-enough = Now you know enough to open the lock.
point-alike = These two guesses have nearly the same digits.
point-gained = One digit was swapped, and { $other } has one more right.
point-lost = One digit was swapped, and { $other } has one fewer right.
point-add-up = These rows share no digit, so you can add them up.
point-all-found = Together, these rows hold all four digits of the code.
point-missing = The lit rows hold only two right digits. The other two must be new ones.
point-together = { $guess } has room for just one right digit, but { $other } needs three.
point-five-places = Five places! These rows hold only four right digits, so one is missing.
# $fact is like "1 is in".
point-suppose = What if? Let’s pretend that { $fact }.
point-still-supposing = Keep pretending. Count what each row has left.
point-opposite = Pretending broke a row, so the opposite must be true.
point-stuck = Stuck? A what-if works best on a digit that many rows have.
point-another = A hard lock needs several what-ifs. Keep this mark, and try another.
point-pretend = To test a code, pretend that it is the secret.
point-same-answer = A code fits if it would give the very same answers.
point-every-row = A code must fit every row, so check them one by one.
point-build = If a row has two right digits, use two of its digits. Bulls stay, and cows move.
point-new-digits = Start with two guesses that share no digit.
point-pairs = Start with pairs, to test two colours at a time.
point-two-jobs = In a race, let each guess do two jobs: move the cows, and try new digits.
point-some-luck = In the race you hide a code too. It takes some luck, so you may need a few goes.

## What is asked

ask-out-numbers = Tap every number that it cannot be.
ask-out = Tap every digit that is out.
ask-out-in-pegs = Tap every colour that is out.
ask-in = Tap every digit that must be in.
ask-in-or-out = So is { $digit } in or out?
ask-place = Tap the place where { $digit } goes.
ask-barred = Tap the place where { $digit } cannot go.
ask-bulls = Tap the bull in { $guess }.
ask-blacks = Tap the pegs that get a black.
ask-cows = Tap the cow in { $guess }.
ask-whites = Tap the peg that gets a white.
ask-score = What does the lock say to { $guess }?
ask-fits-number = Tap a number that could be the secret.
ask-fits = Which code fits?
ask-fewest = Which guess leaves the fewest?
ask-middle = Tap the middle one.
ask-total = How many right digits do they hold together?
ask-copies = How many { $digit } pegs does the secret have?
ask-changed = Tap the two digits that were swapped.
ask-busiest = Tap the digit that is in the most rows.
ask-broken = Tap the row that cannot be true.
ask-unlock = Enter the code.
ask-opening = Guess { $guess }.
ask-play-number = Guess until you find the secret.
ask-play-middle = Guess the middle, until you find the secret.
ask-play-code = Guess a code that fits every row.

## What was found

found-numbers-out = { $numbers } are out.
found-fits = { $guess } fits every answer.
found-fewest = { $guess } leaves { $count } at most.
found-answer = { $guess } gets “{ $answer }”.
found-count = That makes { $count }.
found-busiest = { $digit } is in the most rows, so try it first.
found-swap = { $old } went out, and { $new } came in.
found-broken = { $guess } cannot get “{ $answer }”.
found-secret = The lock is open: { $secret }!

## Why a choice is wrong

slip-ruled-out = { $guess } got “{ $answer }”, so it cannot be { $number }.
slip-breaks = Pretend that the code is { $code }. Then { $guess } gets “{ $would }”, not “{ $told }”.
slip-possible = It could still be { $number }.
slip-leaves = If { $guess } gets “{ $answer }”, { $count } numbers are left. Another guess leaves fewer.
# $fact is like "1 is in".
slip-clashes = Say that { $fact }. Then { $guess } cannot get “{ $answer }”.
slip-unsure = We cannot tell that yet. Look at the lit rows.
slip-unlit = { $digit } is not in a lit row. Look there first.
slip-example = We cannot tell that yet. The code could be { $code }.
slip-marked = Look at the marks: we already know about { $digit }.
slip-absent = { $digit } is not in the secret at all.
slip-smaller = { $guess } is smaller than the secret, { $secret }.
slip-bigger = { $guess } is bigger than the secret, { $secret }.
slip-misscored = Not quite. Now the row shows what counts, so count again.
slip-miscounted = Not quite. Add up the numbers in the answers.
slip-miscounted-in-pegs = Not quite. Count the blacks.
slip-shared = { $digit } is in both rows.
slip-rare = Another digit is in more rows than { $digit }.
slip-holds = { $guess } can still get “{ $answer }”. Try another row.
slip-opening = This time, play { $guess }.
point-out-means = A digit that is not in the code is “out”.
point-tap-again = In a game, tap a digit twice to ring it, or three times for “right here”.
point-stars = Careful guesses win stars. There is no hurry.
