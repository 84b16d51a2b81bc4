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
