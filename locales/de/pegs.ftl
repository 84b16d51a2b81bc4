game-pegs = Farbcode
home-pegs = Knack vier Farben
preset-first-pegs = Kleiner Farbcode
preset-big-pegs = Großer Farbcode
preset-pegs-about = { $holes } Löcher, { $colours } Farben
form-colours = Farben
empty-hole = Loch { $hole } leeren

game-bulls-in-pegs = Farbcode
rules-bulls-in-pegs = Nach jedem Versuch gibt es einen schwarzen Stift für jede Farbe an der richtigen Stelle und einen weißen für jede Farbe, die woanders hingehört. Tippe auf eine Farbe oder gib ihre Nummer ein. Tippe auf einen Stecker in der neuen Reihe, um ihn herauszunehmen.
rules-matched-once-in-pegs = Jeder versteckte Stecker zählt nur einmal, egal wie oft du seine Farbe rätst.
find-code-with-repeats-in-pegs = Finde { $length } Stecker aus { $max } Farben, auch doppelte.
find-code-in-pegs = Finde { $length } verschiedene Stecker aus { $max } Farben.
hide-think-of-code-with-repeats-in-pegs = Denk dir { $length } Stecker aus { $max } Farben, auch doppelte.
hide-think-of-code-in-pegs = Denk dir { $length } verschiedene Stecker aus { $max } Farben.
secrets-codes-with-repeats-in-pegs = { $length } Stecker aus { $max } Farben, auch doppelte
secrets-codes-in-pegs = { $length } verschiedene Stecker aus { $max } Farben
enter-digits-in-pegs = Setz { $length } Stecker
entry-empty-in-pegs = Wähl zuerst Farben aus.
entry-length-in-pegs = Du brauchst { $needed } Stecker und hast { $typed }.
entry-not-a-digit-in-pegs = „{ $character }“ ist nicht die Nummer einer Farbe.
secret-digit-above-in-pegs = Die Farben haben die Nummern 1 bis { $max }.
secret-repeats-in-pegs = Im Code darf keine Farbe doppelt sein.
doubt-repeats-in-pegs = In { $guess } ist eine Farbe doppelt, im Code nicht.
score-in-pegs = { $bulls } schwarz, { $cows } weiß
bulls-in-pegs = Schwarz
cows-in-pegs = Weiß
hide-bulls-button-in-pegs = { $bulls } schwarz
hide-cows-button-in-pegs = { $cows } weiß
analyse-column-bulls-in-pegs = Schwarz: an der richtigen Stelle
analyse-column-cows-in-pegs = Weiß: an der falschen Stelle
analyse-bulls-first-in-pegs = Gelesen als erst schwarz, dann weiß.
analyse-cows-first-in-pegs = Gelesen als erst weiß, dann schwarz.
example-bull-in-pegs = { $digit } steckt an der richtigen Stelle: einmal Schwarz.
example-cow-in-pegs = { $digit } ist drin, aber an anderer Stelle: einmal Weiß.
count-bulls-in-pegs = { $count ->
    [0] keinen schwarzen Stift
    [one] einen schwarzen Stift
   *[other] { $number } schwarze Stifte
}
count-cows-in-pegs = { $count ->
    [0] keinen weißen Stift
    [one] einen weißen Stift
   *[other] { $number } weiße Stifte
}
tile-is-bull-in-pegs = { $digit } gibt Schwarz
tiles-bulls-in-pegs = Darin gibt es Schwarz für { $digits }
tiles-not-bulls-in-pegs = Darin gibt es kein Schwarz für { $digits }
tiles-cows-in-pegs = Darin gibt es Weiß für { $digits }
tiles-not-cows-in-pegs = Darin gibt es kein Weiß für { $digits }
step-so-cows-in-pegs = Also geben { $digits } Weiß: drin, aber nicht an diesen Stellen.
step-repeats-cows-in-pegs = Auch eine doppelte Farbe gibt an jeder falschen Stelle Weiß.
step-repeats-at-most-in-pegs = Eine Farbe zählt höchstens so oft, wie sie im Versuch steckt.
form-length-in-pegs = Löcher
match-places-in-pegs = Löcher
analyse-conflict-help-in-pegs = Vergleiche mit deinem Spiel. Dürfen Farben dort mehrfach vorkommen?
analyse-nothing-certain-in-pegs = Noch ist keine Farbe sicher.
clues-too-many-right-in-pegs = Das sind { $right } richtige Stecker, aber der Versuch hat nur { $length }.
repeat-scoring-in-pegs = Wiederholte Farben zählen jedes Mal einzeln.
tap-to-note-in-pegs = { $count } möglich. Für eine Notiz tippe auf eine Farbe im Versuch.
example-title-in-pegs = Beispiel: Der Code ist { $secret }
form-secret-in-pegs = Code
rules-notes-in-pegs = Für eine Notiz tippe auf eine Farbe, die du gespielt hast. Einmal tippen streicht sie durch. Zweimal heißt: Sie ist drin, aber an anderer Stelle. Dreimal heißt: Sie gehört genau hierhin. Ein gestrichelter Ring heißt: Du glaubst, die Farbe ist drin, und hast diese Stelle noch nicht ausgeschlossen.
rules-repeats-in-pegs = Kommt eine Farbe in deinem Versuch mehrfach vor, zählt sie jedes Mal einzeln.
best-means-different-in-pegs = Gemeint ist der beste Versuch ohne wiederholte Farben.
flaw-repeated-digit-in-pegs = { $guess } wiederholt eine Farbe, konnte also nicht gewinnen und testete weniger Farben.
brilliant-why-in-pegs = Eine Farbe zu wiederholen schlägt hier jeden Versuch mit verschiedenen Farben.
habit-reusing-out-digits-in-pegs = Farben spielen, die sicher raus sind
secret-was-in-pegs = Der Code war { $secret }
your-secret-was-in-pegs = Dein Code war { $secret }
secret-that-fits-in-pegs = Dieser Code passt zu allen Antworten: { $secret }
count-right-in-pegs = { $count ->
    [0] keinen richtigen Stecker
    [one] einen richtigen Stecker
   *[other] { $number } richtige Stecker
}
step-repeat-in-pegs = { $times ->
    [2] Wenn { $digit } drin ist, zählt es doppelt.
   *[other] Wenn { $digit } drin ist, zählt es { $number }mal.
}
step-repeats-in-pegs = Wiederholte Farben werden jedes Mal gewertet.
step-code-has-only-in-pegs = Der Code hat nur { $number } Stecker.
step-code-needs-in-pegs = Der Code braucht { $number } Stecker.
step-place-needs-one-in-pegs = An { $place } Stelle muss eine Farbe stehen.
add-none-twice-in-pegs = Weil wir { $digits } ausgeschlossen haben, zählt keine Farbe doppelt.
add-needs-in-pegs = { $count ->
    [0] Der Code braucht { $number } mehr, aber keine Farbe ist übrig.
    [one] Der Code braucht { $number } mehr. Nur { $digits } ist übrig.
   *[other] Der Code braucht { $number } mehr. Nur { $digits } sind übrig.
}
step-one-place-left-in-pegs = Für { $digit } bleibt nur eine Stelle.
step-no-place-left-in-pegs = Für { $digit } bleibt keine Stelle.
step-enough-places-left-in-pegs = Für { $digit } bleiben gerade genug Stellen.
step-too-few-places-left-in-pegs = Für { $digit } bleiben zu wenige Stellen.
step-too-few-in-pegs = { $count ->
    [0] Dafür bleibt keine Farbe übrig.
    [one] Da bleibt nur { $digits }: zu wenig.
   *[other] Da bleiben nur { $digits }: zu wenige.
}
reply-secret-in-pegs = Code: { $secret }
review-secret-in-pegs = { $game }, Code { $secret }
review-supposed-secret-in-pegs = { $game }, angenommener Code { $secret }
review-race-in-pegs = Versuche für diesen Code
note-on-digit-in-pegs = Notiz zu { $digit }: { $mark }
