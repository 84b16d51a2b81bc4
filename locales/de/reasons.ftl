sentence-next = { $text } { $next }
technique-full = Mehr geht nicht
technique-needed = Gerade genug übrig
technique-place = Wo passt sie hin?
technique-compare = Finde den Unterschied
technique-add = Zähl zusammen
technique-suppose = Was wäre, wenn?
technique-check = Prüfe jeden Code
place-name = { $place ->
    [1] erster
    [2] zweiter
    [3] dritter
    [4] vierter
    [5] fünfter
   *[other] sechster
}
number-word = { $number ->
    [0] null
    [1] eins
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
   *[other] { $number }
}
fact-in = { $count ->
    [one] { $digits } ist drin
   *[other] { $digits } sind drin
}
fact-out = { $count ->
    [one] { $digits } ist raus
   *[other] { $digits } sind raus
}
how-often = { $times ->
    [1] einmal
    [2] zweimal
   *[other] { $number }mal
}
fact-least = { $count ->
    [one] { $digits } kommt mindestens { $often } vor
   *[other] { $digits } kommen je mindestens { $often } vor
}
fact-most = { $count ->
    [one] { $digits } kommt höchstens { $often } vor
   *[other] { $digits } kommen je höchstens { $often } vor
}
fact-at = { $digit } steht an { $place } Stelle
fact-not-at = { $count ->
    [one] { $digits } steht nicht an { $places } Stelle
   *[other] { $digits } stehen nicht an { $places } Stelle
}
fact-in-but-not-at = { $digit } ist drin (aber nicht an { $places } Stelle)
fact-cannot-go-there = dort ist kein Platz für { $digits }
tile-is-bull = { $digit } ist ein Bulle
tile-fits-nowhere-else = { $digit } passt an keine andere Stelle
tile-place-taken = { $other } besetzt die Stelle der { $digit }
facts-next = { $facts }; { $fact }
facts-last = { $facts }; und { $fact }
count-right = { $count ->
    [0] keine richtige Ziffer
    [one] eine richtige Ziffer
   *[other] { $number } richtige Ziffern
}
count-bulls = { $count ->
    [0] keinen Bullen
    [one] einen Bullen
   *[other] { $number } Bullen
}
count-cows = { $count ->
    [0] keine Kuh
    [one] eine Kuh
   *[other] { $number } Kühe
}
step-has = { $guess } hat { $count }.
step-has-only = { $guess } hat nur { $count }.
step-has-nothing = Bei { $guess } stimmt nichts.
step-repeat = { $times ->
    [2] Wenn die { $digit } drin ist, zählt sie doppelt.
   *[other] Wenn die { $digit } drin ist, zählt sie { $number }mal.
}
step-repeats = Wiederholte Ziffern werden jedes Mal gewertet.
step-repeats-cows = Auch eine wiederholte Ziffer ist an jeder falschen Stelle eine Kuh.
step-repeats-at-most = Eine Ziffer zählt höchstens so oft, wie sie im Versuch steht.
step-code-has-only = Der Code hat nur { $number } Ziffern.
step-code-needs = Der Code braucht { $number } Ziffern.
step-place-needs-one = An { $place } Stelle muss eine Ziffer stehen.
compare-ahead = { $high } hat { $count } mehr als { $low }.
compare-level = { $high } hat { $count }, genau wie { $low }.
compare-digits = Der erstgenannte Versuch hat { $new } statt { $old }.
compare-shared-digits = Beide haben { $digits }; der Rest ist verschieden.
compare-places = Sie unterscheiden sich nur an { $places } Stelle.
compare-shared-places = Sie sind nur an { $places } Stelle gleich.
add-each = { $first } hat { $count }, bei { $second } ist die Anzahl { $other }: zusammen { $number }.
add-both = { $first } und { $second } haben zusammen { $count }.
add-none-twice = Weil wir { $digits } ausgeschlossen haben, zählt keine Ziffer doppelt.
add-may-count-twice = Höchstens bei { $digits } zählen wir doppelt: Das macht mindestens { $number }.
add-many-may-count-twice = Ohne doppelt zu zählen, macht das mindestens { $number }.
add-counts-twice = Zählen wir { $digits } nur einmal, macht das höchstens { $number }.
add-fills = Damit ist der Code voll.
add-room = Im Code ist nur Platz für { $number } mehr.
add-more = Der Code braucht { $number } mehr.
add-fills-with = Nimm { $digits } dazu: Das sind alle { $number }.
add-overfull-with = Nimm { $digits } dazu: Das sind zu viele.
add-overfull = Aber der Code hat nur { $number }.
add-needs = { $count ->
    [0] Der Code braucht { $number } mehr, aber keine Ziffer ist übrig.
    [one] Der Code braucht { $number } mehr. Nur die { $digits } ist übrig.
   *[other] Der Code braucht { $number } mehr. Nur { $digits } sind übrig.
}
add-too-few = Das ist zu wenig.
add-others-out = Also sind alle anderen raus.
add-all-in = Also sind diese alle drin.
step-known = Wir wissen: { $facts }.
tiles-bulls = { $count ->
    [one] Darin ist { $digits } ein Bulle
   *[other] Darin sind { $digits } Bullen
}
tiles-not-bulls = { $count ->
    [one] Darin ist { $digits } kein Bulle
   *[other] Darin sind { $digits } keine Bullen
}
tiles-cows = { $count ->
    [one] Darin ist { $digits } eine Kuh
   *[other] Darin sind { $digits } Kühe
}
tiles-not-cows = { $count ->
    [one] Darin ist { $digits } keine Kuh
   *[other] Darin sind { $digits } keine Kühe
}
step-tiles-because = { $tiles }, denn { $facts }.
step-so = Also gilt: { $facts }.
step-so-cows = Also sind { $digits } Kühe: drin, aber nicht an diesen Stellen.
step-so-others-out = Also sind alle anderen raus.
step-so-none-in-place = Also steht keine der anderen an der richtigen Stelle.
step-so-in-place-or-out = Also sind { $digits } jeweils schon an der richtigen Stelle oder gar nicht im Code.
step-one-place-left = Für die { $digit } bleibt nur eine Stelle.
step-no-place-left = Für die { $digit } bleibt keine Stelle.
step-enough-places-left = Für die { $digit } bleiben gerade genug Stellen.
step-too-few-places-left = Für die { $digit } bleiben zu wenige Stellen.
step-too-many = Das sind zu viele.
step-too-few = { $count ->
    [0] Dafür bleibt keine Ziffer übrig.
    [one] Da bleibt nur die { $digits }: zu wenig.
   *[other] Da bleiben nur { $digits }: zu wenige.
}
step-should-be-higher = Dann hätte { $guess } mehr.
suppose-breaks-answer = { $count ->
    [one] Angenommen, { $assumed }. Dann kann die Antwort auf { $guesses } nicht stimmen.
   *[other] Angenommen, { $assumed }. Dann können die Antworten auf { $guesses } nicht beide stimmen.
}
suppose-breaks-code = Angenommen, { $assumed }. Dann lässt sich kein Code bilden.
suppose-other-digits = Dasselbe gilt für { $digits }.
suppose-other-places = An { $places } Stelle ist es genauso.
suppose-chain = Angenommen, { $assumed }:
check-these = Von Hand dauert das zu lange. Der Trainer hat jeden Code geprüft, der zu { $guesses } passt. Für alle gilt: { $facts }.
check-many = Von Hand dauert das zu lange. Der Trainer hat jeden Code geprüft, der zu diesen Hinweisen passt. Für alle gilt: { $facts }.
check-game = Für jeden Code dieses Spiels gilt: { $facts }.
