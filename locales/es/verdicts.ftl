left-numbers = { $count ->
    [one] { $count } número
   *[other] { $count } números
}
left-codes = { $count ->
    [one] { $count } código
   *[other] { $count } códigos
}
asks-digits = prueba { $digits }
asks-places = { $count ->
    [one] prueba un lugar para { $placed }
   *[other] prueba lugares para { $placed }
}
asks-both = prueba { $digits }, y busca dónde poner { $placed }
asks-apart = distingue entre los códigos posibles
verdict-brilliant = Brillante
verdict-best = El mejor
verdict-good = Bueno
verdict-fair = Regular
verdict-weak = Flojo
verdict-wasted = Inútil
flaw-missed-the-only = Solo { $best } encajaba todavía con las respuestas.
flaw-number-told-nothing = { $guess } ya estaba descartado, así que no dijo nada nuevo.
flaw-told-nothing = La respuesta a { $guess } se sabía de antemano, así que no dijo nada nuevo.
flaw-off-centre = En el peor caso, { $guess } deja { $worst }. El del medio, { $best }, deja solo { $fewer }.
flaw-known-out = { $guess } gastó un lugar en el { $digit }, que las respuestas anteriores, juntas, ya descartan.
flaw-repeated-digit = { $guess } repite una cifra, así que no podía ganar y probó menos cifras.
flaw-ruled-out = { $guess } no podía ganar, porque no encaja con la respuesta a { $earlier }. Con { $best } se podía ganar.
flaw-left-more = En el peor caso, { $guess } deja { $worst }. En cambio, { $best } deja solo { $fewer }.
flaw-fewer-answers = { $guess } podía recibir { $answers ->
    [one] una sola respuesta
   *[other] { $answers } respuestas distintas
}, y { $best } podía recibir { $more }. Con más respuestas se descarta más rápido.
flaw-could-not-win = { $guess } no podía ganar. En cambio, { $best } informa igual y sí podía ganar.
flaw-harder-rest = En promedio, con { $best } se encuentra antes el código.
flaw-chance = Eso bajó la probabilidad de ganar a tiempo.
flaw-lucky = Ganó, pero hizo falta suerte.
brilliant-why = Aquí, repetir una cifra es mejor que cualquier intento de cifras distintas.
opening-flawless = Impecable: el entrenador no halló ningún intento mejor.
opening-flawless-estimate = Impecable, hasta donde ve el entrenador.
opening-sound-so-far = No hubo ningún mal intento, pero la ronda no se terminó.
opening-turning = El intento { $number } fue la clave: el secreto aún estaba entre { $left }.
opening-turning-known = El intento { $number } fue la clave: las respuestas anteriores mostraban que { $facts }.
opening-turning-only = El intento { $number } fue la clave: las respuestas anteriores solo dejaban { $best }, pero se jugó { $guess }.
opening-better = { $best } era mejor que { $guess }: { $asks }, y en el peor caso deja { $fewer } en vez de { $worst }.
habit-not-halving = Probar lejos del medio de lo que queda
habit-forgetting-the-range = Probar números ya descartados
habit-reusing-out-digits = Jugar cifras que tienen que estar fuera
habit-overlooking-clues = Jugar códigos que no encajan con las respuestas anteriores
habit-asking-too-little = Jugar códigos que dicen poco
flaw-repeat = { $guess } repitió el intento { $number }, así que no dijo nada nuevo.
