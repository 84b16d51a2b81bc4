# For teachers: two lessons. They speak to the teacher, and each question is for the class.

teachers-about = A whole class plays the same secrets, and hands in by link or QR code. Nobody needs an account.
teachers-new-class = New class
teachers-length = About { $minutes } min, from age 10
teachers-minutes = { $minutes } min

## Binary search

lesson-halving = Binary search
lesson-first-try = Everyone plays three rounds from 1 to 100, with no advice, and hands in.
lesson-first-try-ask = Who has a method?
lesson-boards = Hide the names, and open a long round beside a short one. See how many numbers each guess left.
lesson-boards-ask = Which guess leaves the fewest, even with bad luck?
lesson-seven = The class hides a number, and the computer halves. Write down the most that can be left: 100, 50, 25, 12, 6, 3, 1.
lesson-seven-ask = Why are 7 guesses always enough? Why not 6?
lesson-thousand = Everyone plays from 1 to 1,000, with ten guesses, and hands in.
lesson-thousand-ask = There are ten times as many numbers. Why are three more guesses enough?
lesson-dodging = Play against a computer that dodges, so that luck cannot help.
lesson-dodging-ask = How many guesses for a million?
lesson-halving-why = One guess settles 1 number, two settle 3, and three settle 7: the middle, and a half on each side. So 6 guesses reach only 63, 7 reach 127, 10 reach 1,023, and 20 a million. Luck can win one round, but from 1 to 100 no method beats halving’s average of 5.8.

## Deduction

lesson-deduction = Deduction with locks
lesson-lock = Crack one lock together. Tap a digit to mark it, but only when a pupil has said why.
lesson-lock-ask = 738 has nothing right. Why is it the best clue to start with?
lesson-paper = Pairs crack locks on paper. One gives a reason, and the other crosses out. They swap at each lock.
lesson-paper-ask = Do you know that, or do you only think it? Which clue proves it?
lesson-own-clues = Now the pupils make their own clues: everyone cracks three codes of three digits, and hands in.
lesson-own-clues-ask = Before you guess: could this be the code?
lesson-fitting = Hide the names, and open a long round. Find a guess that could not have been the code.
lesson-fitting-ask = Which earlier clue ruled it out?
lesson-deduction-why = The first lock opens with 042. No lock needs a guess, and each sheet’s key gives the reasons. Pairs who finish early can go on to level 2, where no clue has nothing right.
lesson-fib = The class hides a number, and may lie once. The computer still finds it in ten guesses, and names the lie. Phones and QR codes mend their errors in the same way: with a few answers to spare.
lesson-fib-ask = One answer may be a lie. Must we ask everything twice?
