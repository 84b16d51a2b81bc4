analyse-title = Analisar
analyse = Analisar
analyse-clues = Cole os palpites e as respostas
analyse-notations = Por exemplo, 1234 1A2B ou 1234=1,2: primeiro as moscas, depois os tiros.
analyse-digits = Dígitos
analyse-digits-span = { $min } a { $max }
analyse-repeats = Os dígitos podem se repetir
analyse-add-title = Ou adicione uma linha
analyse-add = Adicionar
analyse-remove = Remover { $guess }
analyse-read-as = Como as pistas foram lidas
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
analyse-guess = Palpite

analyse-no-guess = Digite primeiro um palpite.
analyse-not-digits = Aqui um palpite só tem dígitos.
analyse-not-letters = Escreva de três a seis letras, tantas quantas nos outros palpites.
analyse-wait-rows = { $count ->
    [one] { $count } linha precisa da sua ajuda.
   *[other] { $count } linhas precisam da sua ajuda.
}
analyse-wait-columns = O que os dois números contam?
analyse-first-number = Primeiro número
analyse-second-number = Segundo número
analyse-column-bulls = Moscas: casa certa
analyse-column-cows = Tiros: casa errada
analyse-column-right = Todos os certos, em qualquer casa
analyse-bulls-first = Lido como moscas e depois tiros.
analyse-cows-first = Lido como tiros e depois moscas.
analyse-swap = Inverter
analyse-wait-colours = Quantas cores o jogo tem?
analyse-colours = Cores do jogo
analyse-letters = A cor de cada letra
analyse-colours-repeat = As cores podem se repetir
analyse-too-many-colours = Estes palpites têm mais de { $limit } cores. Corrija ou remova uma linha.
analyse-too-few = Não dá para preencher { $length } casas. Escolha mais ou permita repetições.
analyse-skipped = { $count ->
    [one] { $count } linha sem palpite novo foi ignorada.
   *[other] { $count } linhas sem palpite novo foram ignoradas.
}
analyse-correct = Corrigir
analyse-done = Pronto
analyse-row-guess = Palpite { $row }
analyse-row-bulls = Moscas de { $guess }
analyse-row-cows = Tiros de { $guess }
analyse-no-code = Nenhuma senha serve. Procurando o motivo…
