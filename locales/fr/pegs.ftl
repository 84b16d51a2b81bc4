game-pegs = Pions
home-pegs = Trouve quatre couleurs
preset-first-pegs = Premiers pions
preset-big-pegs = Grand jeu de pions
preset-pegs-about = { $holes } trous, { $colours } couleurs
form-colours = Couleurs
empty-hole = Vider le trou { $hole }

game-bulls-in-pegs = Pions
rules-bulls-in-pegs = Après chaque essai, tu reçois un noir pour chaque couleur bien placée, et un blanc pour chaque couleur qui va à une autre place. Touche une couleur pour la poser, ou tape son numéro. Touche un pion de ta nouvelle ligne pour l’enlever.
rules-matched-once-in-pegs = Chaque pion du secret ne compte qu’une fois, même si tu joues sa couleur plusieurs fois.
find-code-with-repeats-in-pegs = Trouve { $length } pions parmi { $max } couleurs, doubles permis.
find-code-in-pegs = Trouve { $length } pions différents parmi { $max } couleurs.
hide-think-of-code-with-repeats-in-pegs = Pense à { $length } pions parmi { $max } couleurs, doubles permis.
hide-think-of-code-in-pegs = Pense à { $length } pions différents parmi { $max } couleurs.
secrets-codes-with-repeats-in-pegs = { $length } pions parmi { $max } couleurs, doubles permis
secrets-codes-in-pegs = { $length } pions différents parmi { $max } couleurs
enter-digits-in-pegs = Pose { $length } pions
entry-empty-in-pegs = Choisis d’abord des couleurs.
entry-length-in-pegs = Il faut { $needed } pions, et tu en as { $typed }.
entry-not-a-digit-in-pegs = « { $character } » n’est pas le numéro d’une couleur.
secret-digit-above-in-pegs = Les couleurs ont les numéros 1 à { $max }.
secret-repeats-in-pegs = Le secret ne peut pas répéter une couleur.
doubt-repeats-in-pegs = { $guess } répète une couleur, pas le secret.
score-in-pegs = Noirs : { $bulls }, blancs : { $cows }
bulls-in-pegs = Noirs
cows-in-pegs = Blancs
hide-bulls-button-in-pegs = Noirs : { $bulls }
hide-cows-button-in-pegs = Blancs : { $cows }
analyse-column-bulls-in-pegs = Noirs : bien placés
analyse-column-cows-in-pegs = Blancs : mal placés
analyse-bulls-first-in-pegs = Lu ainsi : d’abord les noirs, puis les blancs.
analyse-cows-first-in-pegs = Lu ainsi : d’abord les blancs, puis les noirs.
example-bull-in-pegs = { $digit } est bien placé : un noir.
example-cow-in-pegs = { $digit } est dans le secret, mais à une autre place : un blanc.
count-bulls-in-pegs = { $count ->
    [0] zéro noir
    [one] { $number } noir
   *[other] { $number } noirs
}
count-cows-in-pegs = { $count ->
    [0] zéro blanc
    [one] { $number } blanc
   *[other] { $number } blancs
}
tile-is-bull-in-pegs = { $digit } donne un noir
tiles-bulls-in-pegs = Il reçoit un noir pour { $digits }
tiles-not-bulls-in-pegs = Il ne reçoit pas de noir pour { $digits }
tiles-cows-in-pegs = Il reçoit un blanc pour { $digits }
tiles-not-cows-in-pegs = Il ne reçoit pas de blanc pour { $digits }
step-so-cows-in-pegs = Donc { $digits } donnent des blancs : présents, mais pas à ces places.
step-repeats-cows-in-pegs = Chaque exemplaire mal placé donne un blanc.
step-repeats-at-most-in-pegs = Une couleur compte au plus autant de fois qu’elle est jouée.
form-length-in-pegs = Trous
match-places-in-pegs = Trous
analyse-conflict-help-in-pegs = Compare avec ton jeu, et vérifie si ses pions peuvent se répéter.
analyse-nothing-certain-in-pegs = Aucun pion n’est encore sûr.
clues-too-many-right-in-pegs = Cela fait { $right } bons pions, mais l’essai n’en a que { $length }.
repeat-scoring-in-pegs = Un pion répété compte à chaque fois.
tap-to-note-in-pegs = { $count ->
    [one] { $count } possible. Pour mettre une note, touche un pion de ton essai.
   *[other] { $count } possibles. Pour mettre une note, touche un pion de ton essai.
}
rules-notes-in-pegs = Pour mettre une note, touche un pion que tu as joué. Une fois : il est barré. Deux fois : il est présent, mais à une autre place. Trois fois : il va juste là. Un cercle en pointillé montre un pion que tu crois présent, à une place que tu n’as pas exclue.
rules-repeats-in-pegs = Si ton essai répète un pion, ce pion compte à chaque fois.
best-means-different-in-pegs = C’est le meilleur parmi les essais sans pion répété.
flaw-repeated-digit-in-pegs = { $guess } répète un pion : il ne pouvait pas gagner et testait moins de pions.
brilliant-why-in-pegs = Ici, répéter un pion vaut mieux que tout essai aux pions différents.
habit-reusing-out-digits-in-pegs = Jouer des pions forcément absents
count-right-in-pegs = { $count ->
    [0] zéro bon pion
    [one] { $number } bon pion
   *[other] { $number } bons pions
}
step-repeats-in-pegs = Chaque exemplaire d’un pion est compté.
step-code-has-only-in-pegs = Le code n’a que { $number } pions.
step-code-needs-in-pegs = Il faut { $number } pions dans le code.
step-place-needs-one-in-pegs = Il faut un pion en { $place } place.
add-fills-with-in-pegs = Ajoute { $digits } : on a les { $number } pions.
step-too-few-in-pegs = { $count ->
    [0] Il ne reste aucun pion pour cela.
    [one] Il ne reste que le { $digits } : c’est trop peu.
   *[other] Il ne reste que { $digits } : c’est trop peu.
}
