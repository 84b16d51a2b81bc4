hide-think-of-number = Pense em um número de { $min } a { $max }.
hide-think-of-code = Pense em { $length } dígitos diferentes, de 0 a { $max }.
hide-think-of-code-with-repeats = Pense em { $length } dígitos, de 0 a { $max }. Pode repetir.
hide-thinking = Pensando…
hide-is-it = É { $guess }?
hide-contradiction = Nenhum segredo combina com todas as suas respostas.
hide-found = Descobriu em { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}!
hide-not-found = Não descobriu em { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}.
hide-your-answer = Sua resposta
hide-bulls-button = { $bulls ->
    [0] { $bulls } moscas
    [one] { $bulls } mosca
   *[other] { $bulls } moscas
}
hide-cows-button = { $cows ->
    [0] { $cows } tiros
    [one] { $cows } tiro
   *[other] { $cows } tiros
}
hide-own-guess = Ou um palpite seu
hide-ask = Testar
hide-without-coach = Não deu para carregar o treinador, então o computador tenta qualquer segredo que sirva.
hide-estimate = Há segredos demais para testar todos, então talvez este não seja o melhor palpite.
hide-halving = Busca binária: { $guess } fica no meio entre { $min } e { $max }, então qualquer resposta descarta metade.
hide-end = Encerrar a rodada
hide-end-question = Encerrar esta rodada antes que o computador descubra o seu segredo?
hide-take-back = Desfazer minha última resposta
hide-change-answer-to = Mudar a resposta dada a { $guess }
hide-change-answer = Mudar a resposta { $number }
hide-right-answer = Qual é a resposta certa para { $guess }?
hide-keep-answer = Manter a resposta
hide-later-guesses-go = Os palpites seguintes serão refeitos.
hide-conflict = Estas respostas não podem estar todas certas: { $turns }.
hide-slip-label = Ou o seu segredo
hide-check = Conferir
hide-slip = A resposta para { $turn } deveria ser: { $answer }.
hide-correct-it = Corrigir
hide-check-answers = Digite o seu segredo para conferir as suas respostas.
hide-no-slip = Todas as suas respostas combinam com esse segredo. O computador só ficou sem palpites.
hide-summary = O computador achou { $found } de { $played }.
hide-meter = { $guesses } · { $left }
