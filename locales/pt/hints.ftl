hint-thinking = Pensando…
hint-failed = Não deu para carregar o treinador. Confira sua conexão e aperte Dica de novo.
card-close = Fechar este cartão
hint-mark = Anotar
hint-next-step = Próximo passo
hint-why = Por quê?
hint-go-on = Seguir
hint-sum-up = Resumir
hint-inner-title = Se { $assumed } ({ $number } de { $count })
hint-what-if = E se { $assumed }?
hint-copies-title = Quantos são?
hint-halve-title = Corte ao meio
hint-halve = Restam { $count } números, de { $min } a { $max }. O do meio é { $middle }. Tente esse! Mesmo se errar, você pode riscar metade dos números.
hint-two-numbers = Só restam { $min } e { $max }. Tente um deles: se não for, é o outro.
hint-one-number = As respostas deixam um único número: { $number }.
hint-wrong-title = Confira suas anotações
hint-wrong = Sua anotação “{ $note }” está errada.
hint-wrong-unexplained = Sua anotação “{ $note }” está errada: com ela, nenhuma senha combina com todas as respostas.
hint-few-title = Poucas senhas combinam
hint-few = Só { $codes } combinam com todas as respostas. Em todas elas, { $facts }.
hint-spelled-title = Todas as casas estão preenchidas
hint-spelled = Leia as casas da esquerda para a direita: a senha é { $code }.
hint-ask-title = Hora do palpite
hint-nothing-yet = Ainda não sabemos nada.
hint-nothing-more = Por enquanto, não há mais certezas.
hint-nothing-easy = Não sobrou nada fácil de deduzir.
hint-ask-first = Um bom primeiro palpite { $asks }.
hint-ask = Agora, um bom palpite { $asks }.
hint-ask-any = Dê um palpite que teste o que você menos conhece.
hint-ask-only = Só uma senha combina com todas as respostas. Consegue achar?
best-guess = Melhor palpite
strong-guess = Um palpite forte
estimate = Estimativa
searching = Buscando
details = Detalhes
best-only = É o único que combina com todas as respostas.
best-last = Este é o último palpite, então escolha entre o que ainda pode vencer: { $all }.
best-halves = Ele divide os { $all } ao meio: no pior caso, deixa { $worst }.
best-can-win = Ele pode vencer. Ele { $asks }. No pior caso, deixa { $worst } das { $all }.
best-cannot-win = Ele não pode vencer, mas { $asks }. No pior caso, deixa { $worst } das { $all }.
best-chance = Você tem { $percent }% de chance de vencer antes que os palpites acabem.
best-chance-estimate = Você tem cerca de { $percent }% de chance de vencer antes que os palpites acabem.
best-slim-chance = Restam tão poucos palpites que sua chance de vencer é menor que 1%.
best-no-chance = Restam poucos palpites para vencer o adversário.
best-no-chance-estimate = O treinador não acha um jeito de vencer o adversário a tempo.
best-takes = Daqui até o fim, leva { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}.
best-takes-on-average = Daqui até o fim, leva { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
} em média.
best-equals = Qualquer número de { $min } a { $max } é igualmente bom.
best-means-strict = “Melhor” quer dizer o melhor entre os palpites que o modo rigoroso permite.
best-means-different = “Melhor” quer dizer o melhor entre os palpites sem dígito repetido.
split-title = O que cada resposta deixaria
split-answer = Resposta
split-left = Segredos restantes
