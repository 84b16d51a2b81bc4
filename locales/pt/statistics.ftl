stats-empty = Ainda não há rodadas. Termine uma e ela aparece aqui.
stats-unreadable = Não deu para ler { $rounds ->
    [one] { $rounds } rodada salva
   *[other] { $rounds } rodadas salvas
}, por defeito ou por versão mais nova. Nada foi substituído.
stats-no-storage = O armazenamento do navegador está desativado ou cheio. Nada foi alterado.
stats-played = Jogadas
stats-won = Vitórias
stats-computer-found = Acertos do computador
stats-streak = Sequência
stats-best-streak = Maior sequência
stats-average = Média
stats-perfect = Jogo perfeito
stats-you = Você
stats-rounds = Rodadas
stats-skill = Técnica
stats-from = Desde
stats-date = { $day }
stats-wins = Suas vitórias, por número de palpites
stats-computer-finds = Acertos do computador, por número de palpites
stats-skill-over-time = Técnica ao longo do tempo
stats-set-aside = As médias e os gráficos deixam de fora { $rounds ->
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
} com dica ou segredo fixo.
stats-estimated = Alguns números do treinador aqui são estimativas.
stats-past-rounds = Rodadas anteriores
stats-more = Ver mais
back-to-statistics = Voltar às Estatísticas
past-won = { $game }: vitória em { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}
past-skill = técnica { $skill }
past-skill-estimate = técnica: cerca de { $skill }
stats-keeping = Seu histórico fica só neste navegador, e o Safari apaga os dados de um site após uma semana sem visita. Exporte para guardar uma cópia.
stats-working = Aguarde…
export = Exportar
import = Importar
erase = Apagar
exported = Exportado para { $files ->
    [one] { $files } arquivo
   *[other] { $files } arquivos
}.
exported-in-part = Faltam no arquivo seus últimos resultados, que ainda não puderam ser salvos.
imported = Rodadas importadas: { $rounds }; já estavam aqui: { $known }.
import-unreadable = Não deu para abrir o arquivo. Nada foi importado.
import-refused = { $why } Nada foi importado.
file-too-large = O arquivo passa do limite de { $megabytes } MB.
file-not-json = O arquivo não é JSON: a leitura para na linha { $line }, coluna { $column }.
file-not-a-history = O arquivo não é um histórico exportado do Hunch.
file-newer = O arquivo é de uma versão mais nova do Hunch.
file-bad-round = Na rodada { $number } do arquivo, “{ $field }” está faltando ou errado.
file-bad-item = O item { $number } do arquivo está com defeito.
erase-question = Apagar deste navegador todas as rodadas, senhas do dia, enigmas, partidas e resultados de turmas? Aprender volta ao passo 1. Não dá para desfazer.
erase-yes = Apagar tudo
erase-no = Manter
erased = O histórico foi apagado.
stats-class-results = Resultados da turma · entregas: { $replies }
trend-better = Você está melhorando
trend-level = Você está mantendo o nível
trend-worse = Suas últimas vitórias tiveram menos estrelas
trend-stars = Estrelas por vitória
trend-ruled-out = Palpites que já estavam descartados
trend-ruled-out-share = As pistas já tinham descartado { $percent }% dos seus palpites.
trend-percent = { $percent }%
