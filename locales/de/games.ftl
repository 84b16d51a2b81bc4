games-daily = Jeden Tag ein Code für alle
games-solo = Finde eine Zahl in zehn Versuchen
games-bulls = Knack einen vierstelligen Code
games-duel = Versteck eine Zahl vor Freunden
games-puzzles = Finde den einzigen passenden Code
games-analyse = Spiel auswerten
games-analyse-about = Füge Hinweise ein und sieh, was passt
games-under-way = { $guesses ->
    [one] Läuft: bisher { $guesses } Versuch
   *[other] Läuft: bisher { $guesses } Versuche
}
games-daily-open = { $streak ->
    [0] Heute noch offen
    [one] Heute noch offen · Serie: { $streak } Tag
   *[other] Heute noch offen · Serie: { $streak } Tage
}
games-daily-won = { $streak ->
    [0] Heute gewonnen
    [one] Heute gewonnen · Serie: { $streak } Tag
   *[other] Heute gewonnen · Serie: { $streak } Tage
}
games-daily-lost = Heute gespielt. Morgen gibt es einen neuen.
games-ways = Andere Spielarten
games-you-hide = Du versteckst
games-you-hide-about = Der Computer rät
games-adversary = Fiesling
games-adversary-about = Die Geheimzahl weicht aus
games-strict = Streng
games-strict-about = Nur Versuche, die gewinnen können
games-number = Zahl
games-code = Code
games-with-number = { $way }: Zahl
games-with-code = { $way }: Code
preset-mastermind = Wie Mastermind
preset-thousand = 1 bis 1000
preset-lock = Dreierschloss
settings-own = Oder stell selbst ein
settings-secrets = Lass beides leer, dann entscheidet der Zufall. Alle mit demselben Raumnamen bekommen dieselben Geheimzahlen.
settings-play = Spielen
settings-system-keyboard = Tastatur des Geräts nutzen
rules-solo = Finde die Geheimzahl, bevor dir die Versuche ausgehen. Nach jedem Versuch erfährst du, ob er zu klein oder zu groß war.
rules-number-picture = { $low } war zu klein und { $high } zu groß. Für die Geheimzahl bleibt also { $min } bis { $max }.
rules-duel = Einer versteckt eine Zahl und legt fest, wie viele Versuche der andere hat. Findet der andere sie, gewinnt er die Runde. Sonst gewinnt, wer sie versteckt hat. Dann tauscht ihr.
rules-bulls = Die Geheimzahl ist ein Code aus verschiedenen Ziffern und darf mit 0 beginnen. Nach jedem Versuch erfährst du, wie viele Bullen und Kühe er hat.
rules-notes = Für eine Notiz tippe auf eine Ziffer, die du gespielt hast. Einmal tippen streicht sie durch. Zweimal heißt: Sie ist drin, aber an anderer Stelle. Dreimal heißt: Sie gehört genau hierhin. Ein gestrichelter Ring heißt: Du glaubst, die Ziffer ist drin, und hast diese Stelle noch nicht ausgeschlossen.
rules-repeats = Kommt eine Ziffer in deinem Versuch mehrfach vor, zählt sie jedes Mal einzeln. Darf auch die Geheimzahl Ziffern wiederholen, zählt jede ihrer Ziffern nur einmal.
rules-daily = Jeden Tag ein Code, für alle derselbe, mit acht Versuchen. Nur dein erstes Spiel zählt. Gewinne am selben Tag, damit deine Serie hält.
rules-you-hide = Denk dir eine Geheimzahl aus und antworte auf die Versuche des Computers. Hast du dich vertan, tippe auf die Antwort und ändere sie.
rules-adversary = Der Computer wählt keine Geheimzahl. Er antwortet immer so, dass möglichst viele übrig bleiben, aber er lügt nie.
rules-always-title = In jedem Spiel
rules-always = Ein Tippfehler, der gar kein Versuch ist, kostet nichts. Jeder echte Versuch zählt, auch wenn er nicht gewinnen kann; nur das strenge Spiel lehnt solche ab. Deine Runden bleiben in diesem Browser.
rules-match = Beide verstecken einen Code, dann ratet ihr abwechselnd. Wer weniger Versuche braucht, gewinnt. Beide sind gleich oft dran, darum kann eine Partie unentschieden enden.
