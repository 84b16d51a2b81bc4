analyse-title = Analyse
analyse = Auswerten
analyse-clues = Füge die Versuche und ihre Antworten ein
analyse-notations = Zum Beispiel 1234 1A2B oder 1234=1,2 für 1 Bullen und 2 Kühe.
analyse-digits = Ziffern
analyse-digits-span = { $min } bis { $max }
analyse-repeats = Ziffern dürfen mehrfach vorkommen
analyse-add-title = Oder ergänze eine Zeile
analyse-add = Ergänzen
analyse-remove = { $guess } entfernen
analyse-read-as = So wurden die Hinweise gelesen
analyse-stray = In den Hinweisen steht eine { $digit }, eingestellt sind aber die Ziffern { $min } bis { $max }. Sie zählt als falsch.
analyse-fitting = { $count ->
    [one] Ein Code passt.
   *[other] { $count } Codes passen.
}
analyse-codes = Die passenden Codes
analyse-more-codes = und noch { $count }
analyse-conflict = Kein Code passt. Das kann nicht alles stimmen: { $turns }.
analyse-impossible = Kein Code passt. Das kann nicht stimmen: { $turn }.
analyse-conflict-help = Vergleiche mit deinem Spiel. Dürfen Ziffern dort mehrfach vorkommen?
analyse-reasoning = Der Denkweg
analyse-nothing-certain = Noch ist keine Ziffer sicher.
analyse-guess = Versuch

analyse-no-guess = Gib zuerst einen Versuch ein.
analyse-not-digits = Ein Versuch besteht hier nur aus Ziffern.
analyse-not-letters = Schreib drei bis sechs Buchstaben, so viele wie in den anderen Versuchen.
analyse-wait-rows = { $count ->
    [one] Eine Zeile braucht deine Hilfe.
   *[other] { $count } Zeilen brauchen deine Hilfe.
}
analyse-wait-columns = Was zählen die beiden Zahlen?
analyse-first-number = Erste Zahl
analyse-second-number = Zweite Zahl
analyse-column-bulls = Bullen: Stelle passt
analyse-column-cows = Kühe: woanders
analyse-column-right = Alle richtigen, egal wo
analyse-bulls-first = Gelesen als Bullen, dann Kühe.
analyse-cows-first = Gelesen als Kühe, dann Bullen.
analyse-swap = Tauschen
analyse-wait-colours = Wie viele Farben hat das Spiel?
analyse-colours = Farben im Spiel
analyse-letters = Die Farbe für jeden Buchstaben
analyse-colours-repeat = Farben dürfen mehrfach vorkommen
analyse-too-many-colours = Diese Versuche haben mehr als { $limit } Farben. Korrigiere oder entferne eine Zeile.
analyse-too-few = Das sind zu wenige für { $length } Stellen. Wähle mehr oder erlaube Wiederholungen.
analyse-skipped = { $count ->
    [one] Eine Zeile ohne neuen Versuch wurde übersprungen.
   *[other] { $count } Zeilen ohne neuen Versuch wurden übersprungen.
}
analyse-correct = Ändern
analyse-done = Fertig
analyse-row-guess = Versuch { $row }
analyse-row-bulls = Bullen für { $guess }
analyse-row-cows = Kühe für { $guess }
analyse-no-code = Kein Code passt. Der Grund wird gesucht …
