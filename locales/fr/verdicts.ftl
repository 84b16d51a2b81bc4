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
verdict-fair = Moyen
verdict-weak = Faible
verdict-wasted = Gâché
flaw-missed-the-only = Seul { $best } respectait encore les réponses.
flaw-number-told-nothing = { $guess } était déjà exclu : il n’a donc rien apporté.
flaw-told-nothing = La réponse à { $guess } était connue d’avance : elle n’a donc rien apporté.
flaw-off-centre = Au pire, { $guess } laisse { $worst }. Le milieu, { $best }, en laisse seulement { $fewer }.
flaw-known-out = { $guess } a gâché une place pour le { $digit }, que les réponses précédentes, prises ensemble, excluent.
flaw-repeated-digit = { $guess } répète un chiffre : il ne pouvait pas gagner et testait moins de chiffres.
flaw-ruled-out = { $guess } ne pouvait pas gagner, car il ne respecte pas la réponse à { $earlier }. Jouer { $best } aurait pu gagner.
flaw-left-more = Au pire, { $guess } laisse { $worst }. Jouer { $best } en laisse seulement { $fewer }.
flaw-fewer-answers = { $guess } pouvait recevoir { $answers } réponses différentes, contre { $more } pour { $best }. Plus il y en a, plus vite on cerne le code.
flaw-could-not-win = { $guess } ne pouvait pas gagner. Jouer { $best } en dit autant, et aurait pu gagner.
flaw-harder-rest = En moyenne, jouer { $best } permet de trouver le code plus tôt.
flaw-chance = Cela a réduit les chances de gagner à temps.
flaw-lucky = Cet essai a gagné, mais avec de la chance.
brilliant-why = Ici, répéter un chiffre vaut mieux que tout essai aux chiffres différents.
opening-flawless = Sans faute : le coach n’a pas trouvé de meilleur essai.
opening-flawless-estimate = Sans faute, pour autant que le coach puisse en juger.
opening-sound-so-far = Aucun mauvais essai, mais la manche n’a pas été finie.
opening-turning = L’essai { $number } a le plus compté : il restait { $left } pouvant être le secret.
opening-turning-known = L’essai { $number } a le plus compté. Les réponses d’avant montraient que { $facts }.
opening-turning-only = L’essai { $number } a le plus compté : les réponses d’avant ne laissaient que { $best }, mais c’est { $guess } qui a été joué.
opening-better = { $best } valait mieux que { $guess } : il { $asks }. Au pire, il laisse { $fewer } au lieu de { $worst }.
habit-not-halving = Jouer loin du milieu de ce qui reste
habit-forgetting-the-range = Jouer des nombres déjà exclus
habit-reusing-out-digits = Jouer des chiffres forcément absents
habit-overlooking-clues = Jouer des codes qui ne respectent pas les réponses reçues
habit-asking-too-little = Jouer des codes qui en disent peu
flaw-repeat = { $guess } répétait l’essai { $number } et n’a donc rien appris.
