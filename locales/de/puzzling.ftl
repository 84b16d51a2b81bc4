puzzle-example-title = Stufe { $level }: ein Beispiel
puzzle-solved = Der Code ist { $code }.
puzzle-next = Nächstes Rätsel
puzzle-more = Mehr Rätsel
puzzle-progress = { $clean } von { $needed } hier ohne Tipp und Fehler gelöst.
puzzle-count = { $solved } auf dieser Stufe gelöst.
puzzle-ready = Du bist bereit für Stufe { $level }.
puzzle-go-up = Zu Stufe { $level }
puzzle-unfit = Das ist kein Rätsel
puzzle-fits = { $count ->
    [0] Kein Code passt zu diesen Hinweisen.
    [one] { $count } Code passt zu diesen Hinweisen.
   *[other] { $count } Codes passen zu diesen Hinweisen, bei einem Rätsel aber nur einer.
}
puzzle-to-analyse = Hinweise auswerten
puzzle-example-1 = Bei 738 stimmt nichts, also sind 7, 3 und 8 raus. 780 hat eine richtige Ziffer, das muss also die 0 sein.
puzzle-example-2 = 682 hat keine Kuh, also kann die 6 nur an erster Stelle stehen. 614 hat keinen Bullen, also steht sie nicht dort. Es bleibt keine Stelle: 6 ist raus.
puzzle-example-3 = Bei 1234 stimmt nichts, also sind 1 und 2 raus. 1256 hat zwei richtige Ziffern, also sind 5 und 6 drin.
puzzle-example-4 = 1234 hat eine richtige Ziffer, 1235 hat zwei. Nur die 4 wurde zur 5, also ist 5 drin und 4 raus.
puzzle-example-5 = Angenommen, 1 ist drin. Dann sind 2 und 4 raus, und 246 kann nicht zwei richtige Ziffern haben. Also ist 1 raus.
puzzle-example-6 = Angenommen, 1 ist drin. Dann sind 2, 3 und 5 raus, und 2358 kann nicht drei richtige Ziffern haben. Also ist 1 raus. Du brauchst mehrere solche Annahmen.
puzzle-example-7 = Angenommen, 1 ist drin. Beide Hinweise zählen sie mit, liefern also nur drei Ziffern. Selbst mit der 0 reicht das nicht für fünf Stellen. Also ist 1 raus.
