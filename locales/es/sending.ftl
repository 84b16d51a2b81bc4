link = Enlace
send = Enviar
copy = Copiar
copied = Copiado al portapapeles.
copy-by-hand = Este navegador no puede copiar por ti: selecciona el texto y el enlace de arriba.
