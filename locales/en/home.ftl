# Home, and Versus.

home-todays-code = Today’s code
home-go-on = Go on
home-see-result = Result
home-step = Learn · step { $number } of { $steps }
home-under-way = Under way
home-more-games = Show { $count } more
home-solo = Find the number
home-bulls = Crack four digits
home-puzzles = No guessing needed
home-versus = A friend or the computer
home-analyse = Analyse
home-teachers = For teachers
versus-computer = Against the computer
versus-here = With a friend on this device
versus-far = With a friend far away
versus-duel = One hides, one guesses
versus-match = Both hide, both guess
friend-challenge = Send it as a challenge
learn-about = One idea at a time
learn-all-done = Every step is done!
