language-name = Português
language-offer = Jogar em português
language-label = Idioma
language-note = As traduções foram feitas por um modelo de linguagem (IA) e podem ter erros.
