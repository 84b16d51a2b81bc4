duel-player = Jogador { $seat }
duel-named-player = Jogador { $seat } ({ $name })
duel-name-label = Nome do jogador { $seat } (opcional)
duel-name-placeholder = Nome (opcional)
duel-turn-to-hide = { $hider }, é sua vez de esconder.
duel-choose-secret = Escolha um número secreto de { $min } a { $max }.
duel-look-away = { $guesser } não pode olhar
duel-secret-hidden = { $hider }, o segredo está escondido.
duel-ask-budget = Quantos palpites você vai permitir?
duel-budget-range = { $guesser } pode ter de 1 a { $max }
duel-budget-label = Número de palpites
duel-start = Iniciar
duel-chance = Com { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}, o jogo perfeito vence { $percent }% das vezes.
duel-slim-chance = Com { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}, o jogo perfeito vence menos de 1% das vezes.
duel-about = Um esconde um número e o outro tenta descobrir. Depois vocês trocam.
duel-hand-over = Passe para { $guesser }
duel-remaining = { $guesser }, palpites restantes: { $guesses }
duel-less = Seu palpite foi menor que o número secreto.
duel-greater = Seu palpite foi maior que o número secreto.
duel-found = Você acertou o número secreto :-)
duel-out-of-guesses = Que pena, seus palpites acabaram :-(
duel-role-hides = esconde
duel-role-guesses = adivinha
duel-points = { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}
duel-round-winner = { $player } vence esta rodada.
duel-score = Placar: { $first } tem { $first_points }, { $second } tem { $second_points }.
duel-winner = { $player } vence por { $most } a { $least }.
duel-draw = Deu empate: { $points } para cada um.
duel-new-pair = Novos jogadores
duel-new-pair-question = Apagar os dois nomes e o placar?
duel-keep-pair = Manter
duel-replace-question = Há um duelo em andamento. Um segredo novo acaba com ele.
duel-replace = Começar outro duelo
stats-duel-finds = Acertos dos dois jogadores, por número de palpites
