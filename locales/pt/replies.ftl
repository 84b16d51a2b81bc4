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
