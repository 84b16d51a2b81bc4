analyse-title = Analyse
analyse = Analyser
analyse-clues = Ou colle une partie ou une énigme de cadenas
analyse-digits = Chiffres
analyse-digits-span = { $min } à { $max }
analyse-repeats = Les chiffres peuvent se répéter
analyse-remove = Retirer
analyse-stray = Les indices contiennent un { $digit }, mais les chiffres vont de { $min } à { $max }. Il compte comme faux.
analyse-fitting = { $count ->
    [one] { $count } code convient.
   *[other] { $count } codes conviennent.
}
analyse-codes = Les codes qui conviennent
analyse-more-codes = et { $count } de plus
analyse-conflict = Aucun code ne convient. Tout ceci ne peut pas être vrai à la fois : { $turns }.
analyse-impossible = Aucun code ne convient. Ceci ne peut pas être vrai : { $turn }.
analyse-conflict-help = Compare avec ton jeu, et vérifie si ses chiffres peuvent se répéter.
analyse-reasoning = Le raisonnement
analyse-nothing-certain = Aucun chiffre n’est encore sûr.

analyse-wait-rows = { $count ->
    [one] { $count } ligne a besoin de ton aide.
   *[other] { $count } lignes ont besoin de ton aide.
}
analyse-first-number = Premier nombre
analyse-second-number = Second nombre
analyse-column-bulls = Taureaux : bien placés
analyse-column-cows = Vaches : mal placés
analyse-column-right = Tous les bons, placés ou non
analyse-bulls-first = Lu comme taureaux, puis vaches.
analyse-cows-first = Lu comme vaches, puis taureaux.
analyse-swap = Inverser
analyse-wait-colours = Est-ce que ce sont les couleurs de ton jeu ?
analyse-colours = Couleurs du jeu, jusqu’à { $limit }
analyse-colours-repeat = Les couleurs peuvent se répéter
analyse-too-few = Il n’y en a pas assez pour { $length } places. Choisis-en plus, ou permets les répétitions.
analyse-skipped = { $count ->
    [one] { $count } ligne sans nouvel essai a été ignorée.
   *[other] { $count } lignes sans nouvel essai ont été ignorées.
}
analyse-done = Terminé
analyse-no-code = Aucun code ne convient. Recherche de la cause…
analyse-start = Entre un essai de ta partie.
analyse-then-answer = Puis touche la réponse qu’il a reçue.
analyse-enter = Ajouter
analyse-what-answer = Quelle était la réponse à { $guess } ?
analyse-what-guess = Quel était l’essai de la ligne { $row } ?
analyse-next = Essaie maintenant { $guess }.
analyse-tap-row = Touche une ligne pour la changer ou la retirer.
analyse-change-row = Changer la ligne { $row }
analyse-row-waits = a besoin de ton aide
analyse-change-guess = Changer l’essai
analyse-keep = Garder
analyse-clear = Nouvelle partie
analyse-pasted = Ce que tu as collé
analyse-undo = Annuler
analyse-question = Que veut dire chaque partie ?
analyse-once = Dis-le une fois, et je lirai toutes les lignes.
analyse-label = « { $label } » compte
analyse-third-number = Troisième nombre
analyse-column-nothing = Rien de cela : l’ignorer
analyse-row-by-row = Répondre ligne par ligne
analyse-add-colour = Ajouter la couleur { $colour }
analyse-stranger = « { $name } » n’est pas un chiffre.
analyse-stranger-in-pegs = « { $name } » n’est pas une couleur du jeu.
analyse-other-pieces = Chiffres et couleurs ne vont pas sur le même plateau. Appuie d’abord sur « Nouvelle partie ».
analyse-it-is = C’est { $guess }.
analyse-another-colour = autre : { $letter }
analyse-in-colours = Couleurs
