left-numbers = { $count ->
    [one] { $count } nombre
   *[other] { $count } nombres
}
left-codes = { $count ->
    [one] { $count } code
   *[other] { $count } codes
}
asks-digits = teste { $digits }
asks-places = { $count ->
    [one] essaie une place pour { $placed }
   *[other] essaie des places pour { $placed }
}
asks-both = teste { $digits }, et cherche où placer { $placed }
asks-apart = départage les codes possibles
verdict-brilliant = Génial
verdict-best = Idéal
verdict-good = Bon
verdict-long-shot = Coup de dés
verdict-fair = Moyen
verdict-weak = Faible
verdict-wasted = Gâché
flaw-missed-the-only = Seul { $best } respectait encore les réponses.
flaw-number-told-nothing = { $guess } était déjà exclu : il n’a donc rien apporté.
flaw-told-nothing = Tu pouvais déduire la réponse à { $guess } : elle ne t’a donc rien appris.
flaw-known-out = Les réponses d’avant montraient que { $digit } est absent, mais { $guess } l’utilise.
flaw-repeated-digit = { $guess } répète un chiffre : il ne pouvait pas gagner et testait moins de chiffres.
flaw-ruled-out = { $guess } ne pouvait pas gagner, car il ne respecte pas la réponse à { $earlier }. Jouer { $best } aurait pu gagner.
flaw-chance = Avec peu d’essais restants, { $guess } était risqué.
flaw-lucky = Cet essai a gagné, mais avec de la chance.
brilliant-why = Ici, répéter un chiffre vaut mieux que tout essai aux chiffres différents.
tip = Astuce : { $tip }
taught-opening = { $guess } n’essaie que du nouveau : c’est une bonne façon de commencer.
taught-fitting = { $guess } respectait toutes les réponses : il valait la peine d’être essayé.
better-middle = { $guess } pouvait laisser jusqu’à { $worst }. Le milieu, { $best }, en laisse { $fewer } au plus.
better-fewer = { $guess } pouvait laisser jusqu’à { $worst }. Jouer { $best } en laisse { $fewer } au plus.
better-can-win = { $best } avait une chance de gagner tout de suite.
better-sooner = Avec { $best }, tu peux espérer trouver le code plus tôt.
opening-flawless = Sans faute : le coach n’a pas trouvé de meilleur essai.
opening-flawless-estimate = Sans faute, pour autant que le coach puisse en juger.
opening-sound-so-far = Aucun mauvais essai, mais la manche n’a pas été finie.
opening-turning = L’essai { $number } a le plus compté.
opening-tip = Le coach a une astuce pour l’essai { $number }.
opening-luck = Avec si peu d’essais, cette manche s’est jouée à la chance.
habit-not-halving = Jouer loin du milieu de ce qui reste
habit-forgetting-the-range = Jouer des nombres déjà exclus
habit-reusing-out-digits = Jouer des chiffres forcément absents
habit-overlooking-clues = Jouer des codes qui ne respectent pas les réponses reçues
habit-asking-too-little = Jouer des codes qui en disent peu
flaw-repeat = { $guess } répétait l’essai { $number } et n’a donc rien appris.
