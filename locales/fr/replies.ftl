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
