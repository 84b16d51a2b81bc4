entry-empty = Il n’y a pas de nombre ici : écris ses chiffres.
entry-too-long = Cela dépasse la limite de { $limit } caractères.
entry-not-a-digit = « { $character } » n’est pas un chiffre.
entry-misplaced = « { $character } » n’est pas à sa place.
entry-fraction = C’est une fraction ou un nombre à virgule : écris un nombre entier.
entry-split = Ces chiffres sont séparés : écris un seul nombre.
entry-too-large = Ce nombre est trop grand. La limite est { $limit }, au-dessus ou en dessous de zéro.
entry-length = { $typed ->
    [one] Cela fait { $typed } chiffre ; il en faut { $needed }.
   *[other] Cela fait { $typed } chiffres ; il en faut { $needed }.
}
secret-below = Le nombre secret ne peut pas être plus petit que { $min }.
secret-above = Le nombre secret ne peut pas être plus grand que { $max }.
secret-digit-above = Le secret ne peut pas avoir de chiffre plus grand que { $max }.
secret-repeats = Le secret ne peut pas répéter un chiffre.
budget-range = Il faut de 1 à { $max } essais.
impossible-answer = Aucun secret ne peut donner cette réponse.
out-of-turn = Ce n’est pas possible pour l’instant.
earlier-turn = l’essai { $number } ({ $guess } : { $answer })
doubt-tried = Tu l’as déjà joué à { $turn }.
already-tried = Tu as déjà essayé { $guess }.
doubt-ruled-out = { $guess } est exclu par { $turn }.
doubt-below = { $guess } est hors limites : on commence à { $min }.
doubt-above = { $guess } est hors limites : on s’arrête à { $max }.
doubt-digit-above = { $guess } a un chiffre plus grand que { $max } ; le secret, non.
doubt-repeats = { $guess } répète un chiffre ; le secret, non.
strict-refusal = Mode strict : { $why }
