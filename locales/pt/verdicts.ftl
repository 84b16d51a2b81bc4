left-numbers = { $count ->
    [one] { $count } número
   *[other] { $count } números
}
left-codes = { $count ->
    [one] { $count } senha
   *[other] { $count } senhas
}
asks-digits = testa { $digits }
asks-places = { $count ->
    [one] tenta uma casa para o { $placed }
   *[other] tenta casas para { $placed }
}
asks-both = testa { $digits } e procura onde encaixar { $placed }
asks-apart = ajuda a distinguir as senhas possíveis
verdict-brilliant = Genial
verdict-best = O melhor
verdict-good = Bom
verdict-fair = Razoável
verdict-weak = Fraco
verdict-wasted = Inútil
flaw-missed-the-only = Só { $best } ainda combinava com as respostas.
flaw-number-told-nothing = { $guess } já estava descartado, então não revelou nada de novo.
flaw-told-nothing = Já dava para saber a resposta a { $guess }, então ele não revelou nada de novo.
flaw-off-centre = No pior caso, { $guess } deixa { $worst }. O número do meio, { $best }, deixa só { $fewer }.
flaw-known-out = { $guess } gastou uma casa com o { $digit }, que as respostas anteriores, juntas, já descartam.
flaw-repeated-digit = { $guess } repete um dígito, então não podia vencer e testou menos dígitos.
flaw-ruled-out = { $guess } não podia vencer, pois não combina com a resposta a { $earlier }. Já { $best } podia ter vencido.
flaw-left-more = No pior caso, { $guess } deixa { $worst }. Já { $best } deixa só { $fewer }.
flaw-fewer-answers = { $guess } podia ter { $answers ->
    [one] { $answers } resposta
   *[other] { $answers } respostas diferentes
}, e { $best } podia ter { $more }. Mais respostas reduzem as opções mais rápido.
flaw-could-not-win = { $guess } não podia vencer. Já { $best } revela o mesmo tanto e podia ter vencido.
flaw-harder-rest = Em média, o palpite { $best } acha a senha mais cedo.
flaw-chance = Isso diminuiu a chance de vencer a tempo.
flaw-lucky = Venceu, mas precisou de sorte.
brilliant-why = Aqui, repetir um dígito é melhor que qualquer palpite de dígitos diferentes.
opening-flawless = Impecável: o treinador não achou palpite melhor.
opening-flawless-estimate = Impecável, até onde o treinador consegue ver.
opening-sound-so-far = Nenhum palpite foi ruim, mas a rodada não foi terminada.
opening-turning = O palpite { $number } foi o que mais pesou: ainda havia { $left } em jogo.
opening-turning-known = O palpite { $number } foi o que mais pesou: as respostas anteriores mostravam que { $facts }.
opening-turning-only = O palpite { $number } foi o que mais pesou: as respostas anteriores só deixavam { $best }, mas o palpite foi { $guess }.
opening-better = { $best } era melhor que { $guess }: ele { $asks } e, no pior caso, deixa { $fewer } em vez de { $worst }.
habit-not-halving = Dar palpites longe do meio do que resta
habit-forgetting-the-range = Tentar números já descartados
habit-reusing-out-digits = Jogar dígitos que com certeza estão fora
habit-overlooking-clues = Jogar senhas que não combinam com as respostas anteriores
habit-asking-too-little = Jogar senhas que revelam pouco
flaw-repeat = { $guess } repetiu o palpite { $number }, então não revelou nada.
