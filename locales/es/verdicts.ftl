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
verdict-long-shot = A la suerte
verdict-fair = Regular
verdict-weak = Flojo
verdict-wasted = Inútil
flaw-missed-the-only = Solo { $best } encajaba todavía con las respuestas.
flaw-number-told-nothing = { $guess } ya estaba descartado, así que no dijo nada nuevo.
flaw-told-nothing = Podías deducir la respuesta a { $guess }, así que no te dijo nada nuevo.
flaw-known-out = Las respuestas anteriores mostraban que { $digit } está fuera, pero aparece en { $guess }.
flaw-repeated-digit = { $guess } repite una cifra, así que no podía ganar y probó menos cifras.
flaw-ruled-out = { $guess } no podía ganar, porque no encaja con la respuesta a { $earlier }. Con { $best } se podía ganar.
flaw-chance = Con pocos intentos por delante, { $guess } era un riesgo.
flaw-lucky = Ganó, pero hizo falta suerte.
brilliant-why = Aquí, repetir una cifra es mejor que cualquier intento de cifras distintas.
tip = Consejo: { $tip }
taught-opening = { $guess } solo prueba cosas nuevas, y esa es una forma sensata de empezar.
taught-fitting = { $guess } encajaba con todas las respuestas, así que valía la pena probarlo.
better-middle = { $guess } podía dejar hasta { $worst }. El del medio, { $best }, deja { $fewer } como mucho.
better-fewer = { $guess } podía dejar hasta { $worst }. En cambio, { $best } deja { $fewer } como mucho.
better-can-win = Con { $best } podías ganar en el acto.
better-sooner = Con { $best } puedes esperar encontrar antes el código.
opening-flawless = Impecable: el entrenador no halló ningún intento mejor.
opening-flawless-estimate = Impecable, hasta donde ve el entrenador.
opening-sound-so-far = No hubo ningún mal intento, pero la ronda no se terminó.
opening-turning = El intento { $number } fue la clave.
opening-tip = El entrenador tiene un consejo para el intento { $number }.
opening-luck = Con tan pocos intentos, esta ronda fue cuestión de suerte.
habit-not-halving = Probar lejos del medio de lo que queda
habit-forgetting-the-range = Probar números ya descartados
habit-reusing-out-digits = Jugar cifras que tienen que estar fuera
habit-overlooking-clues = Jugar códigos que no encajan con las respuestas anteriores
habit-asking-too-little = Jugar códigos que dicen poco
flaw-repeat = { $guess } repitió el intento { $number }, así que no dijo nada nuevo.
