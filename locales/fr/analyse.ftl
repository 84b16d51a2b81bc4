analyse-title = Analyse
analyse = Analyser
analyse-clues = Colle les essais et leurs réponses
analyse-notations = Par exemple 1234 1A2B, ou 1234=1,2 pour 1 taureau et 2 vaches.
analyse-digits = Chiffres
analyse-digits-span = { $min } à { $max }
analyse-repeats = Les chiffres peuvent se répéter
analyse-add-title = Ou ajoute une ligne
analyse-add = Ajouter
analyse-remove = Retirer { $guess }
analyse-read-as = Comment les indices ont été lus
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
analyse-guess = Essai

analyse-no-guess = Écris d’abord un essai.
analyse-not-digits = Ici, un essai n’a que des chiffres.
analyse-not-letters = Écris trois à six lettres, autant que dans les autres essais.
analyse-wait-rows = { $count ->
    [one] { $count } ligne a besoin de ton aide.
   *[other] { $count } lignes ont besoin de ton aide.
}
analyse-wait-columns = Que comptent les deux nombres ?
analyse-first-number = Premier nombre
analyse-second-number = Second nombre
analyse-column-bulls = Taureaux : bien placés
analyse-column-cows = Vaches : mal placés
analyse-column-right = Tous les bons, placés ou non
analyse-bulls-first = Lu comme taureaux, puis vaches.
analyse-cows-first = Lu comme vaches, puis taureaux.
analyse-swap = Inverser
analyse-wait-colours = Combien de couleurs le jeu a-t-il ?
analyse-colours = Couleurs du jeu
analyse-letters = La couleur de chaque lettre
analyse-colours-repeat = Les couleurs peuvent se répéter
analyse-too-many-colours = Ces essais ont plus de { $limit } couleurs. Corrige ou retire une ligne.
analyse-too-few = Il n’y en a pas assez pour { $length } places. Choisis-en plus, ou permets les répétitions.
analyse-skipped = { $count ->
    [one] { $count } ligne sans nouvel essai a été ignorée.
   *[other] { $count } lignes sans nouvel essai ont été ignorées.
}
analyse-correct = Corriger
analyse-done = Terminé
analyse-row-guess = Essai { $row }
analyse-row-bulls = Taureaux pour { $guess }
analyse-row-cows = Vaches pour { $guess }
analyse-no-code = Aucun code ne convient. Recherche de la cause…
