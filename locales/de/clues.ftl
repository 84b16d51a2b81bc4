clues-in-line = Zeile { $line }: { $why }
clues-empty = Kein Hinweis gefunden. Schreib einen Versuch und dann seine Antwort, etwa 1234 1A2B.
clues-too-long = Der Text ist länger als die erlaubten { $limit } Zeichen.
clues-too-many = Das sind mehr als die erlaubten { $limit } Hinweise.
clues-length = Ein Versuch hat drei bis sechs Ziffern, dieser hat { $found }.
clues-other-length = { $found ->
    [one] Dieser Versuch hat { $found } Ziffer, der in Zeile { $line } aber { $first }.
   *[other] Dieser Versuch hat { $found } Ziffern, der in Zeile { $line } aber { $first }.
}
clues-no-answer = Dieser Versuch hat keine Antwort. Schreib seine Bullen und Kühe dahinter.
clues-half-answer = Eine Zahl allein kann Bullen oder Kühe meinen. Gib beides an, die Bullen zuerst.
clues-twice = Diese Antwort nennt die Bullen oder die Kühe zweimal.
clues-too-many-right = Das sind { $right } richtige Ziffern, aber der Versuch hat nur { $length }.
clues-unclear-b = B kann Bullen oder Kühe meinen. Schreib die ganze Antwort, etwa 2A0B oder 2B0C.
clues-unknown = „{ $word }“ lässt sich nicht als Teil einer Antwort lesen.
clues-foreign = { $name } geht hier nicht: Dieses Spiel besteht nur aus den Hinweisen. Lass es weg.
clues-unclear-columns = Die beiden Zahlen sind vielleicht nicht erst Bullen, dann Kühe. Schreib jede Antwort wie 1A2B.
clues-unclear-guess = Die erste Ziffer ist vielleicht die Nummer des Zugs. Prüfe den Versuch.
clues-colours = Ein Link braucht Ziffern. Füge Farben stattdessen in die Analyse ein.
