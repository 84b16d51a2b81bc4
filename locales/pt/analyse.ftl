analyse-title = Analisar
analyse = Analisar
analyse-clues = Ou cole um jogo ou um enigma de cadeado
analyse-digits = Dígitos
analyse-digits-span = { $min } a { $max }
analyse-repeats = Os dígitos podem se repetir
analyse-remove = Remover
analyse-stray = As pistas têm um { $digit }, mas os dígitos escolhidos vão de { $min } a { $max }. Ele conta como errado.
analyse-fitting = { $count ->
    [one] { $count } senha serve.
   *[other] { $count } senhas servem.
}
analyse-codes = As senhas que servem
analyse-more-codes = e mais { $count }
analyse-conflict = Nenhuma senha serve. Estas respostas não podem estar todas certas: { $turns }.
analyse-impossible = Nenhuma senha serve. Isto não pode estar certo: { $turn }.
analyse-conflict-help = Confira as pistas no seu jogo e veja se nele os dígitos podem se repetir.
analyse-reasoning = O raciocínio
analyse-nothing-certain = Ainda não há certeza sobre nenhum dígito.

analyse-wait-rows = { $count ->
    [one] { $count } linha precisa da sua ajuda.
   *[other] { $count } linhas precisam da sua ajuda.
}
analyse-first-number = Primeiro número
analyse-second-number = Segundo número
analyse-column-bulls = Moscas: casa certa
analyse-column-cows = Tiros: casa errada
analyse-column-right = Todos os certos, em qualquer casa
analyse-bulls-first = Lido como moscas e depois tiros.
analyse-cows-first = Lido como tiros e depois moscas.
analyse-swap = Inverter
analyse-wait-colours = São estas as cores do seu jogo?
analyse-colours = Cores do jogo, até { $limit }
analyse-colours-repeat = As cores podem se repetir
analyse-too-few = Não dá para preencher { $length } casas. Escolha mais ou permita repetições.
analyse-skipped = { $count ->
    [one] { $count } linha sem palpite novo foi ignorada.
   *[other] { $count } linhas sem palpite novo foram ignoradas.
}
analyse-done = Pronto
analyse-no-code = Nenhuma senha serve. Procurando o motivo…
analyse-start = Digite um palpite do seu jogo.
analyse-then-answer = Depois toque na resposta que ele teve.
analyse-enter = Incluir
analyse-what-answer = Qual foi a resposta para { $guess }?
analyse-what-guess = Qual foi o palpite da linha { $row }?
analyse-next = Agora tente { $guess }.
analyse-tap-row = Toque em uma linha para mudá-la ou removê-la.
analyse-change-row = Mudar a linha { $row }
analyse-row-waits = precisa da sua ajuda
analyse-change-guess = Mudar palpite
analyse-keep = Manter
analyse-clear = Novo jogo
analyse-pasted = O que você colou
analyse-undo = Desfazer
analyse-question = O que é cada parte?
analyse-once = Diga uma vez, e eu leio todas as linhas.
analyse-label = “{ $label }” conta
analyse-third-number = Terceiro número
analyse-column-nothing = Nada disso: deixar de fora
analyse-row-by-row = Responder linha por linha
analyse-add-colour = Incluir a cor { $colour }
analyse-stranger = “{ $name }” não é um dígito.
analyse-stranger-in-pegs = “{ $name }” não é uma cor do jogo.
analyse-other-pieces = Dígitos e cores não ficam no mesmo tabuleiro. Toque antes em “Novo jogo”.
analyse-it-is = É { $guess }.
analyse-another-colour = outra: { $letter }
analyse-in-colours = Cores
