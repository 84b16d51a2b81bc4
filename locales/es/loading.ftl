coach-needs-newer-browser = Este navegador es demasiado antiguo para las estrellas, la ayuda y los acertijos nuevos, así que casi ninguna meta de Aprender se puede cumplir. Hunch necesita Safari 16.4, Chrome 97 o Firefox 115, o posterior.
new-release = Hay una versión nueva. Al recargar, tu partida se conserva.
reload-page = Recargar
