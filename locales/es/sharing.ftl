share-found = { $game }: adivinado en { $guesses ->
    [one] { $guesses } intento
   *[other] { $guesses } intentos
}
share-computer-found = { $game }: la computadora necesitó { $guesses ->
    [one] { $guesses } intento
   *[other] { $guesses } intentos
}
share-not-found = { $game }: sin adivinar en { $guesses ->
    [one] { $guesses } intento
   *[other] { $guesses } intentos
}
invite = ¿Puedes adivinar mi secreto?
invite-to-beat = { $guesses ->
    [one] Adiviné este secreto en { $guesses } intento. ¿Puedes igualarme?
   *[other] Adiviné este secreto en { $guesses } intentos. ¿Puedes superarme?
}
invite-to-daily = ¿Puedes descifrar el { $daily }?
invite-to-beat-daily = { $guesses ->
    [one] Descifré el { $daily } en { $guesses } intento. ¿Puedes igualarme?
   *[other] Descifré el { $daily } en { $guesses } intentos. ¿Puedes superarme?
}
challenge-secret-is = Elige { $secrets }.
challenge-make = Crear el enlace
challenge-own = Elegir mi secreto
challenge-about = El secreto no se ve en el enlace, pero alguien muy curioso podría sacarlo.
invite-to-puzzle = ¿Puedes abrir este candado?
