# Why clues cannot be read, in Analyse or in a link.

# $why is one of the sentences below.
clues-in-line = Line { $line }: { $why }
clues-empty = No clue was found. Write a guess and then its answer, such as 1234 1A2B.
clues-too-long = The text is longer than the limit of { $limit } characters.
clues-too-many = There are more clues than the limit of { $limit }.
clues-length = A guess has three to six digits, and this one has { $found }.
clues-other-length = This guess has { $found } digits, but the one in line { $line } has { $first }.
clues-no-answer = This guess has no answer. Put its bulls and cows after it.
clues-half-answer = One number could be bulls or cows. Give both, bulls first.
clues-twice = This answer gives its bulls twice, or its cows.
clues-too-many-right = That is { $right } right digits, in a guess of only { $length }.
clues-unclear-b = B could mean bulls or cows. Write the whole answer, such as 2A0B or 2B0C.
clues-unknown = “{ $word }” cannot be read as part of an answer.
clues-foreign = { $name } cannot be used here: the clues are all there is to this game. Leave it out.
clues-unclear-columns = The two numbers may not be bulls and then cows. Write each answer like 1A2B.
clues-unclear-guess = The first digit may be the number of the turn. Check the guess.
clues-colours = A link needs digits. Paste colours into Analyse instead.
