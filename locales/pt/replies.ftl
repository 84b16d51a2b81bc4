reply-friend = Seu amigo
reply-you = Você
reply-found = Acerto em { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}
reply-not-found = Sem acerto
reply-secret = Segredo: { $secret }
reply-left-out = { $guesses ->
    [one] { $guesses } palpite foi omitido
   *[other] { $guesses } palpites foram omitidos
} antes do último.
reply-played = { $name } jogou com o seu segredo.
reply-you-did-better = Você se saiu melhor.
reply-they-did-better = { $name } se saiu melhor.
reply-level = Vocês empataram.
reply-score = Placar: você { $won }, seu amigo { $lost }, empates { $drawn }
reply-hidden-back = { $name } escondeu um segredo para você.
reply-play = Descobrir
reply-resume = Voltar à sua rodada
reply-is-own = Esta resposta é sua. Envie o link dela ao seu amigo.
reply-name = Seu nome
reply-name-too-long = Um nome pode ter até { $limit } caracteres.
reply-hide-back = Devolver o desafio
reply-hide-back-about = Escolha { $secrets }, e será a vez do seu amigo.
reply-text = Hunch · Minha resposta: { $result }
reply-text-hidden = Hunch · Minha resposta: { $result }. Agora descubra o meu!
beat-friend = Você superou seu amigo, que usou { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}.
matched-friend = Você empatou com seu amigo, que usou { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}.
behind-friend = Você não superou seu amigo, que usou { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}.
friend-round = Rodada { $number }: { $name } escondeu.
friend-score = Você { $won } · { $name } { $lost }
friend-challenges = { $name } desafia você.
friend-to-beat = Palpites a superar: { $guesses }
friend-to-play = { $name } ainda vai jogar. Responda e esconda um segredo.
friend-round-won = Você leva a rodada { $number }.
friend-round-lost = { $name } leva a rodada { $number }.
friend-round-drawn = A rodada { $number } empatou.
friend-hint-loses = Acertar sem dica vale mais do que com dica.
race-at-yours = no seu segredo
race-board = { $name }, no seu segredo
race-about = É uma corrida: cada palpite seu revela um palpite do outro lado.
race-peek = Ver os palpites agora
reply-text-race = Hunch · Já joguei com o seu segredo. Descobre o meu mais rápido?
friend-waits = { $name } espera por você
friend-send = Envie sua resposta
