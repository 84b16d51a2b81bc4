games-daily = Un código al día para todos
games-solo = Adivina un número en diez intentos
games-bulls = Descifra un código de cuatro cifras
games-duel = Ocúltale un número a un amigo
games-puzzles = Deduce el único código que encaja
games-analyse = Analizar un juego
games-analyse-about = Pega pistas de donde sea y mira qué encaja
games-under-way = En curso: { $guesses ->
    [one] va { $guesses } intento
   *[other] van { $guesses } intentos
}
games-daily-open = { $streak ->
    [0] Hoy sin jugar
    [one] Hoy sin jugar · racha de { $streak } día
   *[other] Hoy sin jugar · racha de { $streak } días
}
games-daily-won = { $streak ->
    [0] Hoy ganaste
    [one] Hoy ganaste · racha de { $streak } día
   *[other] Hoy ganaste · racha de { $streak } días
}
games-daily-lost = Hoy ya jugaste. Mañana hay uno nuevo.
games-ways = Otros modos de juego
games-you-hide = Tú ocultas
games-you-hide-about = La computadora adivina
games-adversary = Adversario
games-adversary-about = El secreto no deja de moverse
games-strict = Estricto
games-strict-about = Solo intentos que puedan ganar
games-number = Número
games-code = Código
games-with-number = { $way }: número
games-with-code = { $way }: código
preset-mastermind = Tipo Mastermind
preset-thousand = 1 a 1000
preset-lock = Candado de 3 cifras
settings-own = O hazlo a tu gusto
settings-secrets = Deja los dos vacíos para que sea sorpresa. Quienes escriban el mismo nombre de sala tendrán los mismos secretos.
settings-play = Jugar
settings-system-keyboard = Usar el teclado del sistema
rules-solo = Adivina el número secreto antes de quedarte sin intentos. Después de cada uno sabrás si fue muy bajo o muy alto.
rules-number-picture = { $low } fue muy bajo y { $high } fue muy alto, así que el secreto es un número del { $min } al { $max }.
rules-duel = Un jugador oculta un número y dice cuántos intentos tiene el otro. Si el otro lo adivina, gana la ronda. Si no, gana quien lo ocultó. Luego cambian.
rules-bulls = El secreto es un código de cifras distintas y puede empezar con 0. Después de cada intento sabrás cuántas fijas y picas tiene.
rules-notes = Para poner una nota, toca una cifra que ya jugaste. Un toque la tacha. Dos dicen que está en el código, pero en otro lugar. Tres dicen que va justo ahí. Un aro punteado es una cifra que crees que está, en un lugar que aún no descartas.
rules-repeats = Si tu intento repite una cifra, cada repetición cuenta aparte. En los juegos donde el secreto también puede repetir cifras, cada cifra del secreto cuenta una sola vez.
rules-daily = Un código al día, el mismo para todos, en ocho intentos. Solo cuenta la primera vez que juegas. Gánalo en su día para mantener tu racha.
rules-you-hide = Piensa un secreto y responde a los intentos de la computadora. Si te equivocas, toca esa respuesta para cambiarla.
rules-adversary = La computadora no elige ningún secreto. Da la respuesta que deja más secretos posibles, pero nunca miente.
rules-always-title = En todos los juegos
rules-always = Un error al escribir que no llega a ser un intento no cuesta nada. Todo intento de verdad cuenta, aunque no pueda ganar; solo el modo estricto rechaza los que no pueden ganar. Tus rondas se quedan en este navegador.
rules-match = Los dos ocultan un código y adivinan por turnos. Gana quien necesite menos intentos. Ambos tienen los mismos turnos, así que puede haber empate.
