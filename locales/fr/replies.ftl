reply-friend = Ton ami
reply-you = Toi
reply-found = { $guesses ->
    [one] Trouvé en { $guesses } essai
   *[other] Trouvé en { $guesses } essais
}
reply-not-found = Pas trouvé
reply-secret = Secret : { $secret }
reply-left-out = { $guesses ->
    [one] { $guesses } essai n’est pas montré avant le dernier.
   *[other] { $guesses } essais ne sont pas montrés avant le dernier.
}
reply-played = { $name } a cherché ton secret.
reply-you-did-better = Tu as fait mieux.
reply-they-did-better = { $name } a fait mieux.
reply-level = Vous êtes à égalité.
reply-score = Score : toi { $won }, ton ami { $lost }, nuls { $drawn }
reply-hidden-back = { $name } a caché un secret pour toi.
reply-play = Le trouver
reply-resume = Retour à ta manche
reply-is-own = C’est ton propre résultat. Envoie son lien à ton ami.
reply-name = Ton nom
reply-name-too-long = Un nom a au plus { $limit } caractères.
reply-hide-back = Cacher à mon tour
reply-hide-back-about = Ajoute { $secrets }, et ce sera à ton ami de jouer.
reply-text = Hunch · Mon résultat : { $result }
reply-text-hidden = Hunch · Mon résultat : { $result }. À toi de trouver mon secret !
beat-friend = { $guesses ->
    [one] Tu as battu ton ami ({ $guesses } essai).
   *[other] Tu as battu ton ami ({ $guesses } essais).
}
matched-friend = { $guesses ->
    [one] Tu as égalé ton ami ({ $guesses } essai).
   *[other] Tu as égalé ton ami ({ $guesses } essais).
}
behind-friend = { $guesses ->
    [one] Tu n’as pas battu ton ami ({ $guesses } essai).
   *[other] Tu n’as pas battu ton ami ({ $guesses } essais).
}
friend-round = Manche { $number } : caché par { $name }.
friend-score = Toi { $won } · { $name } { $lost }
friend-challenges = { $name } te défie.
friend-to-beat = Essais à battre : { $guesses }
friend-to-play = { $name } doit encore jouer. Réponds, et cache un secret.
friend-round-won = Tu gagnes la manche { $number }.
friend-round-lost = { $name } gagne la manche { $number }.
friend-round-drawn = La manche { $number } est nulle.
friend-hint-loses = Trouver sans aide l’emporte sur trouver avec.
race-at-yours = sur ton secret
race-board = { $name }, sur ton secret
race-about = C’est une course : chacun de tes essais retourne un des siens.
race-peek = Voir ses essais tout de suite
reply-text-race = Hunch · J’ai cherché ton secret. Trouveras-tu le mien plus vite ?
friend-waits = { $name } t’attend
friend-send = Envoie ta réponse
