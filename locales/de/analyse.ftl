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
