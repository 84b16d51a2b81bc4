language-name = Deutsch
language-offer = Auf Deutsch spielen
language-label = Sprache
language-note = Die Übersetzungen stammen von einem Sprachmodell und können Fehler enthalten.
