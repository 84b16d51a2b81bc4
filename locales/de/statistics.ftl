stats-empty = Noch keine Runden. Spiel eine zu Ende, dann steht sie hier.
stats-unreadable = { $rounds ->
    [one] { $rounds } gespeicherte Runde ist nicht lesbar: beschädigt oder aus einer neueren Version. Nichts wurde überschrieben.
   *[other] { $rounds } gespeicherte Runden sind nicht lesbar: beschädigt oder aus einer neueren Version. Nichts wurde überschrieben.
}
stats-no-storage = Der Browserspeicher ist aus oder voll. Nichts wurde geändert.
stats-played = Gespielt
stats-won = Gewonnen
stats-computer-found = Vom Computer gefunden
stats-streak = Serie
stats-best-streak = Beste Serie
stats-average = Schnitt
stats-perfect = Perfektes Spiel
stats-you = Du
stats-rounds = Runden
stats-skill = Können
stats-from = Ab
stats-date = { $day }
stats-wins = Deine Siege nach Anzahl der Versuche
stats-computer-finds = Erfolge des Computers nach Anzahl der Versuche
stats-skill-over-time = Können im Lauf der Zeit
stats-set-aside = { $rounds ->
    [one] Schnitt und Diagramme lassen { $rounds } Runde mit Tipp oder vorgegebenem Geheimnis aus.
   *[other] Schnitt und Diagramme lassen { $rounds } Runden mit Tipp oder vorgegebenem Geheimnis aus.
}
stats-estimated = Manche Werte des Trainers sind hier geschätzt.
stats-past-rounds = Frühere Runden
stats-more = Mehr zeigen
back-to-statistics = Zurück zur Statistik
past-won = { $guesses ->
    [one] { $game }: mit { $guesses } Versuch gewonnen
   *[other] { $game }: mit { $guesses } Versuchen gewonnen
}
past-skill = Können { $skill }
past-skill-estimate = Können etwa { $skill }
stats-keeping = Dein Verlauf liegt nur in diesem Browser, und Safari löscht die Daten einer Seite nach einer Woche ohne Besuch. Ein Export sichert eine Kopie.
stats-working = Einen Moment …
export = Export
import = Import
erase = Löschen
exported = { $files ->
    [one] In { $files } Datei exportiert.
   *[other] In { $files } Dateien exportiert.
}
exported-in-part = In der Datei fehlen deine neuesten Ergebnisse, weil sie sich noch nicht speichern ließen.
imported = { $rounds ->
    [one] { $rounds } Runde importiert; schon vorhanden: { $known }.
   *[other] { $rounds } Runden importiert; schon vorhanden: { $known }.
}
import-unreadable = Die Datei ließ sich nicht öffnen. Nichts wurde importiert.
import-refused = { $why } Nichts wurde importiert.
file-too-large = Die Datei ist größer als die erlaubten { $megabytes } MB.
file-not-json = Die Datei ist kein JSON: Sie bricht in Zeile { $line }, Spalte { $column } ab.
file-not-a-history = Die Datei ist kein aus Hunch exportierter Verlauf.
file-newer = Die Datei stammt aus einer neueren Version von Hunch.
file-bad-round = In Runde { $number } der Datei fehlt „{ $field }“ oder ist falsch.
file-bad-item = Eintrag { $number } der Datei ist beschädigt.
erase-question = Alle Runden, Tagescodes, Rätsel, Partien und Klassenergebnisse aus diesem Browser löschen? „Lernen“ beginnt wieder bei Schritt 1. Das lässt sich nicht rückgängig machen.
erase-yes = Alles löschen
erase-no = Behalten
erased = Der Verlauf ist gelöscht.
stats-class-results = Klassenergebnis · Abgaben: { $replies }
trend-better = Du wirst besser
trend-level = Du hältst dein Niveau
trend-worse = Deine letzten Siege hatten weniger Sterne
trend-stars = Sterne pro Sieg
trend-ruled-out = Versuche, die schon ausgeschlossen waren
trend-ruled-out-share = { $percent } % deiner Versuche waren durch die Antworten schon ausgeschlossen.
trend-percent = { $percent } %
