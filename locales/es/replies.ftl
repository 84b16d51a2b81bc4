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
