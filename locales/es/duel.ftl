duel-player = Jugador { $seat }
duel-named-player = Jugador { $seat } ({ $name })
duel-name-label = Nombre del jugador { $seat } (opcional)
duel-name-placeholder = Nombre (opcional)
duel-turn-to-hide = { $hider }, te toca ocultar.
duel-choose-secret = Elige un número secreto de { $min } a { $max }.
duel-look-away = { $guesser } no mira
duel-secret-hidden = { $hider }, el secreto está oculto.
duel-ask-budget = ¿Cuántos intentos le das?
duel-budget-range = { $guesser } tendrá de 1 a { $max }
duel-budget-label = Número de intentos
duel-start = Empezar
duel-chance = Con { $guesses ->
    [one] { $guesses } intento
   *[other] { $guesses } intentos
}, el juego perfecto gana el { $percent }% de las veces.
duel-slim-chance = Con { $guesses ->
    [one] { $guesses } intento
   *[other] { $guesses } intentos
}, el juego perfecto gana menos del 1% de las veces.
duel-about = Uno oculta un número y el otro trata de adivinarlo. Luego cambian.
duel-hand-over = Pásaselo a { $guesser }
duel-remaining = { $guesser }, intentos restantes: { $guesses }
duel-less = Tu intento fue menor que el número secreto.
duel-greater = Tu intento fue mayor que el número secreto.
duel-found = Adivinaste el número secreto :-)
duel-out-of-guesses = Se te acabaron los intentos :-(
duel-role-hides = oculta
duel-role-guesses = adivina
duel-points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
duel-round-winner = { $player } gana esta ronda.
duel-score = Marcador: { $first } tiene { $first_points }, { $second } tiene { $second_points }.
duel-winner = { $player } gana { $most } a { $least }.
duel-draw = Empate, con { $points } cada uno.
duel-new-pair = Otros jugadores
duel-new-pair-question = ¿Borrar los dos nombres y el marcador?
duel-keep-pair = Conservarlos
duel-replace-question = Hay un duelo en marcha. Un secreto nuevo lo termina.
duel-replace = Empezar otro duelo
stats-duel-finds = Aciertos de ambos jugadores, por número de intentos
