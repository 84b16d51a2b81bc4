new-number = Un nouveau nombre a été choisi.
guess-between = Devine le nombre secret entre { $min } et { $max }.
new-code = Un nouveau code a été choisi.
find-code = { $length ->
    [3] Trouve trois chiffres différents, de 0 à { $max }.
    [4] Trouve quatre chiffres différents, de 0 à { $max }.
    [5] Trouve cinq chiffres différents, de 0 à { $max }.
   *[other] Trouve six chiffres différents, de 0 à { $max }.
}
find-code-with-repeats = { $length ->
    [3] Trouve trois chiffres, de 0 à { $max }. Ils peuvent se répéter.
    [4] Trouve quatre chiffres, de 0 à { $max }. Ils peuvent se répéter.
    [5] Trouve cinq chiffres, de 0 à { $max }. Ils peuvent se répéter.
   *[other] Trouve six chiffres, de 0 à { $max }. Ils peuvent se répéter.
}
no-secret-picked = Cette fois, l’ordinateur peut changer de secret pendant que tu joues.
about-adversary = Il ne ment jamais, mais il donne toujours la réponse qui t’aide le moins.
about-daily = Aujourd’hui, tout le monde a le même code. Seule ta première manche compte.
about-practice = Le code du jour est fini. Ici, tu t’entraînes avec un code au hasard.
about-run-out = Le lien n’a plus de secrets : celui-ci est tiré au hasard.
about-strict = Mode strict : chaque essai doit pouvoir encore gagner.
about-challenge = { $guesses ->
    [one] Un ami a trouvé ce secret en { $guesses } essai. Feras-tu aussi bien ?
   *[other] Un ami a trouvé ce secret en { $guesses } essais. Feras-tu mieux ?
}
enter-guess = Ton essai
enter-digits = { $length ->
    [3] Trois chiffres
    [4] Quatre chiffres
    [5] Cinq chiffres
   *[other] Six chiffres
}
guess = Essayer
delete = Effacer
minus = Moins
hint = Aide
hint-next = meilleur essai
give-up = Abandonner
give-up-question = Abandonner et voir le secret ? Cela compte comme une défaite.
give-up-no = Continuer
too-low = Trop petit
too-high = Trop grand
correct = Trouvé
score = { $bulls ->
    [one] { $bulls } taureau
   *[other] { $bulls } taureaux
}, { $cows ->
    [one] { $cows } vache
   *[other] { $cows } vaches
}
too-low-try-again = Trop petit ! Essaie encore.
too-high-try-again = Trop grand ! Essaie encore.
won-in = { $guesses ->
    [one] Tu as gagné en { $guesses } essai !
   *[other] Tu as gagné en { $guesses } essais !
}
you-win = GAGNÉ !
lost-in = { $guesses ->
    [one] { $answer }. Perdu après { $guesses } essai !
   *[other] { $answer }. Perdu après { $guesses } essais !
}
gave-up = Tu as abandonné.
guesses-left = { $guesses ->
    [one] Il reste { $guesses } essai
   *[other] Il reste { $guesses } essais
}
guesses-used = { $guesses ->
    [one] { $guesses } essai
   *[other] { $guesses } essais
}
secrets-possible = { $count ->
    [one] { $count } secret possible
   *[other] { $count } secrets possibles
}
bulls = Taureaux
bulls-mean = bien placé
cows = Vaches
cows-mean = mal placé
history = Historique
board = Plateau
guesses = Essais
show-first-guesses = { $guesses ->
    [one] Voir { $guesses } essai du début
   *[other] Voir les { $guesses } premiers essais
}
hide-first-guesses = { $guesses ->
    [one] Masquer { $guesses } essai du début
   *[other] Masquer les { $guesses } premiers essais
}
still-possible = Encore possible : de { $min } à { $max }
only-possible = Encore possible : { $number }
none-possible = Aucun nombre n’est possible
number-span = { $min } à { $max }
mark-adversary = filou
mark-you-hide = tu caches
mark-strict = strict
mark-set-secret = secret fixé
mark-challenge = défi
mark-second-try = 2e chance
mark-hinted = avec aide
mark-practice = exercice
round-number = Manche { $number }
round-number-of = Manche { $number } sur { $rounds }
result = Résultat
secret-was = Le secret était { $secret }
your-secret-was = Ton secret était { $secret }
secret-that-fits = Un secret qui respecte toutes les réponses : { $secret }
play-again-question = Rejouer ? (Y = oui, N = non)
play-again = Rejouer
stop = Arrêter
review = Bilan
share = Partager
reply = Répondre
hand-in = Rendre
play-ended = Le jeu est terminé
thanks = Merci d’avoir joué.
rounds-summary = { $played ->
    [one] { $played } manche jouée
   *[other] { $played } manches jouées
}, { $won ->
    [one] { $won } gagnée
   *[other] { $won } gagnées
}.
best-round = { $guesses ->
    [one] Meilleure manche : { $guesses } essai
   *[other] Meilleure manche : { $guesses } essais
}
start-again = Recommencer
replay-link = Rejouer depuis la manche 1
figure = { $number }
