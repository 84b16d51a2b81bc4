hide-think-of-number = Pense à un nombre de { $min } à { $max }.
hide-think-of-code = Pense à { $length } chiffres différents, de 0 à { $max }.
hide-think-of-code-with-repeats = Pense à { $length } chiffres, de 0 à { $max }. Ils peuvent se répéter.
hide-thinking = Je réfléchis…
hide-is-it = Est-ce { $guess } ?
hide-contradiction = Aucun secret ne respecte toutes tes réponses.
hide-found = { $guesses ->
    [one] Trouvé en { $guesses } essai !
   *[other] Trouvé en { $guesses } essais !
}
hide-not-found = { $guesses ->
    [one] Pas trouvé en { $guesses } essai.
   *[other] Pas trouvé en { $guesses } essais.
}
hide-your-answer = Ta réponse
hide-bulls-button = { $bulls ->
    [one] { $bulls } taureau
   *[other] { $bulls } taureaux
}
hide-cows-button = { $cows ->
    [one] { $cows } vache
   *[other] { $cows } vaches
}
hide-own-guess = Ou ton propre essai
hide-ask = Tester
hide-without-coach = Le coach n’a pas pu être chargé : l’ordinateur essaie donc n’importe quel secret qui convient.
hide-estimate = Il y a trop de secrets pour tous les tester : cet essai n’est peut-être pas le meilleur.
hide-halving = Recherche par dichotomie : { $guess } est le milieu de { $min } à { $max }, donc toute réponse en exclut la moitié.
hide-end = Finir la manche
hide-end-question = Terminer cette manche avant que l’ordinateur ait trouvé ton secret ?
hide-take-back = Annuler ma dernière réponse
hide-change-answer-to = Changer la réponse à l’essai { $guess }
hide-change-answer = Changer la réponse { $number }
hide-right-answer = Quelle est la bonne réponse pour { $guess } ?
hide-keep-answer = Garder la réponse
hide-later-guesses-go = Les essais suivants seront refaits.
hide-conflict = Tout ceci ne peut pas être vrai à la fois : { $turns }.
hide-slip-label = Ou ton secret
hide-check = Vérifier
hide-slip = La réponse à { $turn } devrait être : { $answer }.
hide-correct-it = Corriger
hide-check-answers = Tape ton secret pour vérifier tes réponses.
hide-no-slip = Toutes tes réponses vont avec ce secret. L’ordinateur n’avait juste plus d’essais.
hide-summary = L’ordinateur en a trouvé { $found } sur { $played }.
hide-meter = { $guesses } · { $left }
