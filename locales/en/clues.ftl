# Why clues cannot be read, in Analyse or in a link.

# $why is one of the sentences below.
clues-in-line = Line { $line }: { $why }
clues-empty = No clue was found. Write a guess and then its answer, such as 1234 1A2B.
clues-too-long = The text is longer than the limit of { $limit } characters.
clues-too-many = There are more clues than the limit of { $limit }.
clues-length = A guess has three to six places, and this one has { $found }.
clues-other-length = The other guesses have { $usual } places, and this one has { $found }.
clues-no-answer = This guess has no clear answer. Write its bulls and cows after it, such as 1A2B.
clues-too-many-right = That is { $right } right digits, in a guess of only { $length }.
clues-not-digits = A guess in a link has only digits. Paste colours into Analyse instead.
link-colours = It takes two to eight different colours, as many as the game has.
