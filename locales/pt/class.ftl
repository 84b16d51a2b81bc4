class-about = Todos que escanearem isto recebem os mesmos segredos.
class-game = Jogo
class-rounds = Rodadas
class-rounds-range = O número de rodadas deve ser de 1 a { $max }.
class-rounds-capped = { $rounds ->
    [one] Só há { $rounds } segredo, então é uma rodada só.
   *[other] Só há { $rounds } segredos, um por rodada.
}
class-new-secrets = Novos segredos
class-full-screen = Tela cheia
qr-code = Código QR do link
qr-too-long = Este link é longo demais para um código QR, em que cabem { $limit } caracteres.
hand-in-make = Criar meu link
hand-in-nameless = Digite seu nome, para seu professor saber de quem é.
hand-in-show = Mostre este código ao seu professor ou envie o link.
hand-in-again = Recomeçar (marcado como repetição)
class-results = Resultados da turma
results-paste = Cole as respostas ou uma conversa inteira
results-none = Ainda não há respostas. Abra o link de cada aluno ou cole os links aqui.
results-too-long = Isso passa do limite de { $limit } MB. Cole por partes.
results-no-reply = Não há nenhuma resposta nesse texto.
results-taken = Respostas novas: { $added }. Já contadas: { $known }.
results-turned-away = Ficaram de fora, pois cabem { $limit } respostas por turma: { $replies }.
results-for-a-friend = Ficaram de fora, pois respondem ao desafio de um amigo: { $replies }.
results-unread = Linha { $line }: { $why }
results-more-unread = Outros links que não puderam ser lidos: { $links }.
results-unreadable = Respostas salvas que não puderam ser lidas: { $replies }.
results-not-kept = Estes resultados não estão sendo salvos, pois o armazenamento está desativado, cheio ou não carregou. Baixe o CSV antes de sair.
results-class = Turma
results-class-name = { $game } · { $seed } · { $replies ->
    [0] { $replies } respostas
    [one] { $replies } resposta
   *[other] { $replies } respostas
}
results-hide-names = Ocultar nomes
results-pupil = Aluno { $number }
results-name = Nome
results-found = Descobriu
results-guesses = Palpites
results-round-found = Rodada { $number }: descobriu
results-round-guesses = Rodada { $number }: palpites
results-chart = Palpites para descobrir o segredo
results-average = Média da turma
results-perfect = Jogo perfeito
results-perfect-estimate = Jogo perfeito (estimativa)
results-download = Baixar CSV
results-erase = Apagar esta turma
results-erase-question = Apagar as respostas desta turma deste navegador?
results-erase-no = Manter
