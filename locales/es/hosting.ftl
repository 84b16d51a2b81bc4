hide-think-of-number = Piensa un número de { $min } a { $max }.
hide-think-of-code = Piensa { $length } cifras distintas, de 0 a { $max }.
hide-think-of-code-with-repeats = Piensa { $length } cifras, de 0 a { $max }. Pueden repetirse.
hide-thinking = Pensando…
hide-is-it = ¿Es { $guess }?
hide-contradiction = Ningún secreto encaja con todas tus respuestas.
hide-found = ¡Adivinado en { $guesses ->
    [one] { $guesses } intento
   *[other] { $guesses } intentos
}!
hide-not-found = Sin adivinar en { $guesses ->
    [one] { $guesses } intento
   *[other] { $guesses } intentos
}.
hide-your-answer = Tu respuesta
hide-bulls-button = { $bulls ->
    [one] { $bulls } fija
   *[other] { $bulls } fijas
}
hide-cows-button = { $cows ->
    [one] { $cows } pica
   *[other] { $cows } picas
}
hide-own-guess = O tu propio intento
hide-ask = Probar
hide-without-coach = No se pudo cargar el entrenador, así que la computadora prueba cualquier secreto que encaje.
hide-estimate = Hay demasiados secretos para probarlos todos, así que quizá este no sea el mejor intento.
hide-halving = Búsqueda binaria: { $guess } está a medio camino entre { $min } y { $max }, así que cualquier respuesta descarta la mitad.
hide-end = Terminar la ronda
hide-end-question = ¿Terminar esta ronda antes de que la computadora encuentre tu secreto?
hide-take-back = Deshacer mi última respuesta
hide-change-answer-to = Cambiar la respuesta del intento { $guess }
hide-change-answer = Cambiar la respuesta { $number }
hide-right-answer = ¿Cuál es la respuesta correcta para { $guess }?
hide-keep-answer = Dejar la respuesta
hide-later-guesses-go = Los intentos que siguen se harán de nuevo.
hide-conflict = Esto no puede ser cierto a la vez: { $turns }.
hide-slip-label = O tu secreto
hide-check = Revisar
hide-slip = La respuesta para { $turn } debería ser: { $answer }.
hide-correct-it = Corregir
hide-check-answers = Escribe tu secreto para comprobar tus respuestas.
hide-no-slip = Todas tus respuestas encajan con ese secreto. A la computadora se le acabaron los intentos.
hide-summary = La computadora encontró { $found } de { $played }.
hide-meter = { $guesses } · { $left }
