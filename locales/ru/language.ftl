language-name = Русский
language-offer = Играть на русском
language-label = Язык
language-note = Переводы сделаны языковой моделью, и в них могут быть ошибки.
