language-name = Español
language-offer = Jugar en español
language-label = Idioma
language-note = Las traducciones las escribió un modelo de lenguaje y pueden tener errores.
