class-about = Todos los que escaneen esto tendrán los mismos secretos.
class-game = Juego
class-rounds = Rondas
class-rounds-range = El número de rondas debe ser de 1 a { $max }.
class-rounds-capped = { $rounds ->
    [one] Solo hay { $rounds } secreto, así que es una ronda.
   *[other] Solo hay { $rounds } secretos, uno por ronda.
}
class-new-secrets = Otros secretos
class-full-screen = Pantalla completa
qr-code = Código QR del enlace
qr-too-long = Este enlace es muy largo para un código QR, donde caben { $limit } caracteres.
hand-in-make = Crear mi enlace
hand-in-nameless = Escribe tu nombre para que tu profe sepa de quién es.
hand-in-show = Muéstrale este código QR a tu profe o envía el enlace.
hand-in-again = Empezar de nuevo (se marca como repetida)
class-results = Resultados de clase
results-paste = Pega las entregas o un chat entero
results-none = Aún no hay entregas. Abre el enlace de cada estudiante o pégalos aquí.
results-too-long = Eso pasa del límite de { $limit } MB. Pégalo por partes.
results-no-reply = No hay ninguna entrega en ese texto.
results-taken = Entregas nuevas: { $added }. Ya contadas: { $known }.
results-turned-away = Quedaron fuera porque en una clase caben { $limit } entregas: { $replies }.
results-for-a-friend = Quedaron fuera porque responden al desafío de un amigo: { $replies }.
results-unread = Línea { $line }: { $why }
results-more-unread = Otros enlaces que no se pudieron leer: { $links }.
results-unreadable = Entregas guardadas que no se pudieron leer: { $replies }.
results-not-kept = Estos resultados no se están guardando: el almacenamiento está desactivado, lleno o no cargó. Descarga el CSV antes de salir.
results-class = Clase
results-class-name = { $game } · { $seed } · { $replies ->
    [one] { $replies } entrega
   *[other] { $replies } entregas
}
results-hide-names = Ocultar nombres
results-pupil = Estudiante { $number }
results-name = Nombre
results-found = Aciertos
results-guesses = Intentos
results-round-found = Ronda { $number }: acertó
results-round-guesses = Ronda { $number }: intentos
results-chart = Intentos para adivinar el secreto
results-average = Promedio de la clase
results-perfect = Juego perfecto
results-perfect-estimate = Juego perfecto (estimado)
results-download = Descargar CSV
results-erase = Borrar esta clase
results-erase-question = ¿Borrar de este navegador las entregas de esta clase?
results-erase-no = Conservar
