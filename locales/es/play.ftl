new-number = Hay un número nuevo.
guess-between = Adivina el número secreto entre { $min } y { $max }.
new-code = Hay un código nuevo.
find-code = Adivina { $length ->
    [3] tres
    [4] cuatro
    [5] cinco
   *[other] seis
} cifras distintas, de 0 a { $max }.
find-code-with-repeats = Adivina { $length ->
    [3] tres
    [4] cuatro
    [5] cinco
   *[other] seis
} cifras, de 0 a { $max }. Pueden repetirse.
no-secret-picked = Esta vez, la computadora puede cambiar su secreto mientras juegas.
about-adversary = Nunca miente, pero siempre da la respuesta que menos te ayuda.
about-daily = Hoy todos tienen el mismo código. Solo cuenta tu primer juego.
about-practice = Ya hiciste el reto diario. Esto es práctica, con un código al azar.
about-run-out = El enlace no tiene más secretos, así que este es al azar.
about-strict = Modo estricto: solo valen los intentos que aún puedan ganar.
about-challenge = { $guesses ->
    [one] Un amigo adivinó este secreto en { $guesses } intento. ¿Puedes igualarlo?
   *[other] Un amigo adivinó este secreto en { $guesses } intentos. ¿Puedes superarlo?
}
enter-guess = Tu intento
enter-digits = { $length ->
    [3] Escribe 3 cifras
    [4] Escribe 4 cifras
    [5] Escribe 5 cifras
   *[other] Escribe 6 cifras
}
guess = Probar
delete = Borrar
minus = Menos
hint = Ayuda
hint-next = mejor intento
give-up = Rendirme
give-up-question = ¿Te rindes para ver el secreto? Cuenta como derrota.
give-up-no = Seguir jugando
too-low = Muy bajo
too-high = Muy alto
correct = Correcto
score = { $bulls ->
    [one] { $bulls } fija
   *[other] { $bulls } fijas
}, { $cows ->
    [one] { $cows } pica
   *[other] { $cows } picas
}
too-low-try-again = Muy bajo. Prueba otra vez.
too-high-try-again = Muy alto. Prueba otra vez.
won-in = ¡Ganaste en { $guesses ->
    [one] { $guesses } intento
   *[other] { $guesses } intentos
}!
you-win = ¡GANASTE!
lost-in = { $answer }. ¡Perdiste tras { $guesses ->
    [one] { $guesses } intento
   *[other] { $guesses } intentos
}!
gave-up = Te rendiste.
guesses-left = { $guesses ->
    [one] Queda { $guesses } intento
   *[other] Quedan { $guesses } intentos
}
guesses-used = { $guesses ->
    [one] { $guesses } intento
   *[other] { $guesses } intentos
}
secrets-possible = { $count ->
    [one] { $count } secreto posible
   *[other] { $count } secretos posibles
}
bulls = Fijas
bulls-mean = en su lugar
cows = Picas
cows-mean = otro lugar
history = Historial
board = Tablero
guesses = Intentos
show-first-guesses = { $guesses ->
    [one] Ver el primer intento
   *[other] Ver los primeros { $guesses } intentos
}
hide-first-guesses = { $guesses ->
    [one] Ocultar el primer intento
   *[other] Ocultar los primeros { $guesses } intentos
}
still-possible = Aún puede ser: { $min } a { $max }
only-possible = Aún puede ser: { $number }
none-possible = Ningún número es posible
number-span = { $min } a { $max }
mark-adversary = adversario
mark-you-hide = tú ocultas
mark-strict = estricto
mark-set-secret = secreto dado
mark-challenge = desafío
mark-second-try = segunda vez
mark-hinted = con ayuda
mark-practice = práctica
round-number = Ronda { $number }
round-number-of = Ronda { $number } de { $rounds }
result = Resultado
secret-was = El secreto era { $secret }
your-secret-was = Tu secreto era { $secret }
secret-that-fits = Un secreto que encaja con todas las respuestas: { $secret }
play-again-question = ¿Otra vez? (Y/N)
play-again = Otra vez
stop = Parar
review = Repaso
share = Enviar
reply = Responder
hand-in = Entregar
play-ended = Fin del juego
thanks = Gracias por jugar.
rounds-summary = { $played ->
    [one] { $played } ronda jugada
   *[other] { $played } rondas jugadas
}, { $won ->
    [one] { $won } ganada
   *[other] { $won } ganadas
}.
best-round = Mejor ronda: { $guesses ->
    [one] { $guesses } intento
   *[other] { $guesses } intentos
}
start-again = Empezar de nuevo
replay-link = Repetir desde la ronda 1
figure = { $number }
