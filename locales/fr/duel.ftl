duel-player = Joueur { $seat }
duel-named-player = Joueur { $seat } ({ $name })
duel-name-label = Nom du joueur { $seat } (facultatif)
duel-name-placeholder = Nom (facultatif)
duel-turn-to-hide = { $hider }, à toi de cacher.
duel-choose-secret = Choisis un nombre secret de { $min } à { $max }.
duel-look-away = { $guesser } regarde ailleurs
duel-secret-hidden = { $hider }, le secret est caché.
duel-ask-budget = Combien d’essais accordes-tu ?
duel-budget-range = { $guesser } en aura de 1 à { $max }
duel-budget-label = Nombre d’essais
duel-start = Lancer
duel-chance = { $guesses ->
    [one] Avec { $guesses } essai, un jeu parfait gagne { $percent } % du temps.
   *[other] Avec { $guesses } essais, un jeu parfait gagne { $percent } % du temps.
}
duel-slim-chance = { $guesses ->
    [one] Avec { $guesses } essai, un jeu parfait gagne moins de 1 % du temps.
   *[other] Avec { $guesses } essais, un jeu parfait gagne moins de 1 % du temps.
}
duel-about = L’un cache un nombre, l’autre le cherche. Puis vous échangez les rôles.
duel-hand-over = Passer à { $guesser }
duel-remaining = { $guesser }, essais restants : { $guesses }
duel-less = Ton essai était plus petit que le nombre secret.
duel-greater = Ton essai était plus grand que le nombre secret.
duel-found = Tu as trouvé le nombre secret :-)
duel-out-of-guesses = Dommage, tu n’as plus d’essais :-(
duel-role-hides = cache
duel-role-guesses = devine
duel-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
duel-round-winner = { $player } gagne cette manche.
duel-score = Score : { $first_points } pour { $first }, { $second_points } pour { $second }.
duel-winner = { $player } gagne { $most } à { $least }.
duel-draw = Égalité, { $points } partout.
duel-new-pair = Autres joueurs
duel-new-pair-question = Effacer les deux noms et le score ?
duel-keep-pair = Les garder
duel-replace-question = Un duel est en cours. Un nouveau secret y met fin.
duel-replace = Lancer un nouveau duel
stats-duel-finds = Secrets trouvés par les deux joueurs, par nombre d’essais
