entry-empty = Hier steht keine Zahl: Gib ihre Ziffern ein.
entry-too-long = Das ist länger als die erlaubten { $limit } Zeichen.
entry-not-a-digit = „{ $character }“ ist keine Ziffer.
entry-misplaced = „{ $character }“ steht an der falschen Stelle.
entry-fraction = Das ist ein Bruch oder eine Kommazahl: Nimm eine ganze Zahl.
entry-split = Die Ziffern sind getrennt: Gib nur eine Zahl ein.
entry-too-large = Diese Zahl ist zu groß. Die Grenze ist { $limit }, über oder unter null.
entry-length = { $typed ->
    [one] Das ist { $typed } Ziffer, du brauchst { $needed }.
   *[other] Das sind { $typed } Ziffern, du brauchst { $needed }.
}
secret-below = Die Geheimzahl darf nicht kleiner als { $min } sein.
secret-above = Die Geheimzahl darf nicht größer als { $max } sein.
secret-digit-above = Die Geheimzahl darf keine Ziffer über { $max } haben.
secret-repeats = Die Geheimzahl darf keine Ziffer wiederholen.
budget-range = Möglich sind 1 bis { $max } Versuche.
impossible-answer = Kein Geheimnis ergibt diese Antwort.
out-of-turn = Das geht gerade nicht.
earlier-turn = Versuch { $number } ({ $guess }: { $answer })
doubt-tried = Das hattest du schon in { $turn }.
already-tried = { $guess } hast du schon versucht.
doubt-ruled-out = { $guess } ist durch { $turn } ausgeschlossen.
doubt-below = { $guess } liegt außerhalb: Der Bereich beginnt bei { $min }.
doubt-above = { $guess } liegt außerhalb: Der Bereich endet bei { $max }.
doubt-digit-above = { $guess } hat eine Ziffer über { $max }, die Geheimzahl nicht.
doubt-repeats = { $guess } wiederholt eine Ziffer, die Geheimzahl nicht.
strict-refusal = Strenges Spiel: { $why }
