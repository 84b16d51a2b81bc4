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
verdict-long-shot = Na sorte
verdict-fair = Razoável
verdict-weak = Fraco
verdict-wasted = Inútil
flaw-missed-the-only = Só { $best } ainda combinava com as respostas.
flaw-number-told-nothing = { $guess } já estava descartado, então não revelou nada de novo.
flaw-told-nothing = Dava para deduzir a resposta a { $guess }, então ela não revelou nada de novo.
flaw-known-out = As respostas anteriores mostravam que { $digit } está fora, mas aparece em { $guess }.
flaw-repeated-digit = { $guess } repete um dígito, então não podia vencer e testou menos dígitos.
flaw-ruled-out = { $guess } não podia vencer, pois não combina com a resposta a { $earlier }. Já { $best } podia ter vencido.
flaw-chance = Com poucos palpites sobrando, { $guess } era arriscado.
flaw-lucky = Venceu, mas precisou de sorte.
brilliant-why = Aqui, repetir um dígito é melhor que qualquer palpite de dígitos diferentes.
tip = Sugestão: { $tip }
taught-opening = { $guess } só testa o que é novo, e esse é um jeito sensato de começar.
taught-fitting = { $guess } combinava com todas as respostas, então valia a pena tentar.
better-middle = { $guess } podia deixar até { $worst }. O número do meio, { $best }, deixa no máximo { $fewer }.
better-fewer = { $guess } podia deixar até { $worst }. Já { $best } deixa no máximo { $fewer }.
better-can-win = Com { $best } dava para vencer na hora.
better-sooner = Com { $best }, a tendência é achar a senha mais cedo.
opening-flawless = Impecável: o treinador não achou palpite melhor.
opening-flawless-estimate = Impecável, até onde o treinador consegue ver.
opening-sound-so-far = Nenhum palpite foi ruim, mas a rodada não foi terminada.
opening-turning = O palpite { $number } foi o que mais pesou.
opening-tip = O treinador tem uma sugestão para o palpite { $number }.
opening-luck = Com tão poucos palpites, esta rodada foi questão de sorte.
habit-not-halving = Dar palpites longe do meio do que resta
habit-forgetting-the-range = Tentar números já descartados
habit-reusing-out-digits = Jogar dígitos que com certeza estão fora
habit-overlooking-clues = Jogar senhas que não combinam com as respostas anteriores
habit-asking-too-little = Jogar senhas que revelam pouco
flaw-repeat = { $guess } repetiu o palpite { $number }, então não revelou nada.
