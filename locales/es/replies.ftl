reply-friend = Tu amigo
reply-you = Tú
reply-found = Adivinado en { $guesses ->
    [one] { $guesses } intento
   *[other] { $guesses } intentos
}
reply-not-found = Sin adivinar
reply-secret = Secreto: { $secret }
reply-left-out = { $guesses ->
    [one] Se omite { $guesses } intento antes del último.
   *[other] Se omiten { $guesses } intentos antes del último.
}
reply-played = { $name } jugó con tu secreto.
reply-you-did-better = A ti te fue mejor.
reply-they-did-better = { $name } lo hizo mejor.
reply-level = Les fue igual de bien.
reply-score = Marcador: tú { $won }, tu amigo { $lost }, empates { $drawn }
reply-hidden-back = { $name } ocultó un secreto para ti.
reply-play = Adivínalo
reply-resume = Volver a tu ronda
reply-is-own = Esta es tu propia respuesta. Envíale el enlace a tu amigo.
reply-name = Tu nombre
reply-name-too-long = Un nombre tiene como máximo { $limit } caracteres.
reply-hide-back = Ocultar el mío
reply-hide-back-about = Agrega { $secrets }, y le tocará a tu amigo.
reply-text = Hunch · Mi respuesta: { $result }
reply-text-hidden = Hunch · Mi respuesta: { $result }. ¡Ahora adivina el mío!
beat-friend = Superaste a tu amigo, que usó { $guesses ->
    [one] { $guesses } intento
   *[other] { $guesses } intentos
}.
matched-friend = Igualaste a tu amigo, que usó { $guesses ->
    [one] { $guesses } intento
   *[other] { $guesses } intentos
}.
behind-friend = No superaste a tu amigo, que usó { $guesses ->
    [one] { $guesses } intento
   *[other] { $guesses } intentos
}.
friend-round = Ronda { $number }: lo ocultó { $name }.
friend-score = Tú { $won } · { $name } { $lost }
friend-challenges = { $name } te desafía.
friend-to-beat = Intentos a superar: { $guesses }
friend-to-play = Falta que juegue { $name }. Responde y oculta un secreto.
friend-round-won = Ganas la ronda { $number }.
friend-round-lost = { $name } gana la ronda { $number }.
friend-round-drawn = La ronda { $number } es un empate.
friend-hint-loses = Acertar sin ayuda vale más que con ayuda.
race-at-yours = con tu secreto
race-board = { $name }, con tu secreto
race-about = Es una carrera: cada intento tuyo destapa uno de los suyos.
race-peek = Ver sus intentos ahora
reply-text-race = Hunch · Ya jugué con tu secreto. ¿Adivinas el mío más rápido?
friend-waits = { $name } te espera
friend-send = Envía tu respuesta
