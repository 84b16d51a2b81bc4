class-about = Alle, die das scannen, bekommen dieselben Geheimzahlen.
class-game = Spiel
class-rounds = Runden
class-rounds-range = Möglich sind 1 bis { $max } Runden.
class-rounds-capped = { $rounds ->
    [one] Es gibt nur { $rounds } Geheimzahl, also eine Runde.
   *[other] Es gibt nur { $rounds } Geheimzahlen, eine pro Runde.
}
class-new-secrets = Neue Geheimzahlen
class-full-screen = Vollbild
qr-code = QR-Code des Links
qr-too-long = Dieser Link ist zu lang: In einen QR-Code passen { $limit } Zeichen.
hand-in-make = Link erstellen
hand-in-nameless = Gib deinen Namen ein, damit deine Lehrkraft weiß, von wem das ist.
hand-in-show = Zeig deiner Lehrkraft diesen QR-Code oder schick ihr den Link.
hand-in-again = Neu anfangen (gilt als Wiederholung)
class-results = Klassenergebnis
results-paste = Ergebnisse oder einen ganzen Chat einfügen
results-none = Noch keine Ergebnisse. Öffne die Links der Klasse oder füge sie hier ein.
results-too-long = Das sind mehr als die erlaubten { $limit } MB. Füge es in Teilen ein.
results-no-reply = In diesem Text steht kein Ergebnis.
results-taken = Neue Ergebnisse: { $added }. Schon gezählt: { $known }.
results-turned-away = Ausgelassen, weil eine Klasse nur { $limit } Ergebnisse fasst: { $replies }.
results-for-a-friend = Ausgelassen, weil sie zu einer Herausforderung unter Freunden gehören: { $replies }.
results-unread = Zeile { $line }: { $why }
results-more-unread = Weitere unlesbare Links: { $links }.
results-unreadable = Unlesbare gespeicherte Ergebnisse: { $replies }.
results-not-kept = Diese Ergebnisse werden nicht gespeichert: Der Speicher ist aus, voll oder ließ sich nicht laden. Lade die CSV-Datei herunter, bevor du gehst.
results-class = Klasse
results-class-name = { $replies ->
    [one] { $game } · { $seed } · { $replies } Ergebnis
   *[other] { $game } · { $seed } · { $replies } Ergebnisse
}
results-hide-names = Namen verbergen
results-pupil = Kind { $number }
results-name = Name
results-found = Gefunden
results-guesses = Versuche
results-round-found = Runde { $number }: gefunden
results-round-guesses = Runde { $number }: Versuche
results-chart = Versuche bis zur Geheimzahl
results-average = Klassenschnitt
results-perfect = Perfektes Spiel
results-perfect-estimate = Perfektes Spiel (geschätzt)
results-download = CSV speichern
results-erase = Klasse löschen
results-erase-question = Die Ergebnisse dieser Klasse aus diesem Browser löschen?
results-erase-no = Behalten
