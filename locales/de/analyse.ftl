analyse-title = Analyse
analyse = Auswerten
analyse-clues = Oder füge ein Spiel oder Schlossrätsel ein
analyse-digits = Ziffern
analyse-digits-span = { $min } bis { $max }
analyse-repeats = Ziffern dürfen mehrfach vorkommen
analyse-remove = Entfernen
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

analyse-wait-rows = { $count ->
    [one] Eine Zeile braucht deine Hilfe.
   *[other] { $count } Zeilen brauchen deine Hilfe.
}
analyse-first-number = Erste Zahl
analyse-second-number = Zweite Zahl
analyse-column-bulls = Bullen: Stelle passt
analyse-column-cows = Kühe: woanders
analyse-column-right = Alle richtigen, egal wo
analyse-bulls-first = Gelesen als Bullen, dann Kühe.
analyse-cows-first = Gelesen als Kühe, dann Bullen.
analyse-swap = Tauschen
analyse-wait-colours = Sind das die Farben deines Spiels?
analyse-colours = Farben im Spiel, bis zu { $limit }
analyse-colours-repeat = Farben dürfen mehrfach vorkommen
analyse-too-few = Das sind zu wenige für { $length } Stellen. Wähle mehr oder erlaube Wiederholungen.
analyse-skipped = { $count ->
    [one] Eine Zeile ohne neuen Versuch wurde übersprungen.
   *[other] { $count } Zeilen ohne neuen Versuch wurden übersprungen.
}
analyse-done = Fertig
analyse-no-code = Kein Code passt. Der Grund wird gesucht …
analyse-start = Gib einen Versuch aus deinem Spiel ein.
analyse-then-answer = Tippe dann die Antwort darauf an.
analyse-enter = Weiter
analyse-what-answer = Was war die Antwort auf { $guess }?
analyse-what-guess = Was war der Versuch in Zeile { $row }?
analyse-next = Versuch als Nächstes { $guess }.
analyse-tap-row = Tippe eine Zeile an, um sie zu ändern oder zu entfernen.
analyse-change-row = Zeile { $row } ändern
analyse-row-waits = braucht deine Hilfe
analyse-change-guess = Versuch ändern
analyse-keep = So lassen
analyse-clear = Neues Spiel
analyse-pasted = Dein eingefügter Text
analyse-undo = Rückgängig
analyse-question = Welcher Teil ist was?
analyse-once = Sag es einmal, dann lese ich jede Zeile.
analyse-label = „{ $label }“ zählt
analyse-third-number = Dritte Zahl
analyse-column-nothing = Nichts davon: weglassen
analyse-row-by-row = Zeile für Zeile antworten
analyse-add-colour = Farbe { $colour } aufnehmen
analyse-stranger = „{ $name }“ ist keine Ziffer.
analyse-stranger-in-pegs = „{ $name }“ ist keine Farbe dieses Spiels.
analyse-other-pieces = Ziffern und Farben passen nicht auf ein Brett. Drück zuerst auf „Neues Spiel“.
analyse-it-is = Es ist { $guess }.
analyse-another-colour = Andere: { $letter }
analyse-in-colours = Farben
