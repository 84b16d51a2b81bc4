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
