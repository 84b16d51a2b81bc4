clues-in-line = Ligne { $line } : { $why }
clues-empty = Aucun indice trouvé. Écris un essai puis sa réponse, par exemple 1234 1A2B.
clues-too-long = Le texte dépasse la limite de { $limit } caractères.
clues-too-many = Cela dépasse la limite de { $limit } indices.
clues-length = Un essai a de trois à six chiffres, et celui-ci en a { $found }.
clues-other-length = { $found ->
    [one] Cet essai a { $found } chiffre, mais celui de la ligne { $line } en a { $first }.
   *[other] Cet essai a { $found } chiffres, mais celui de la ligne { $line } en a { $first }.
}
clues-no-answer = Cet essai n’a pas de réponse. Écris ses taureaux et ses vaches à la suite.
clues-half-answer = Un seul nombre peut désigner les taureaux ou les vaches. Donne les deux, taureaux d’abord.
clues-twice = Cette réponse donne deux fois ses taureaux ou ses vaches.
clues-too-many-right = Cela fait { $right } bons chiffres, mais l’essai n’en a que { $length }.
clues-unclear-b = B peut désigner les taureaux ou les vaches. Écris toute la réponse, par exemple 2A0B ou 2B0C.
clues-unknown = Impossible de lire « { $word } » dans une réponse.
clues-foreign = { $name } ne peut pas servir ici : ce jeu se limite à ses indices. Retire-le.
clues-unclear-columns = Les deux nombres ne sont peut-être pas les taureaux puis les vaches. Écris chaque réponse comme 1A2B.
clues-unclear-guess = Le premier chiffre est peut-être le numéro du tour. Vérifie l’essai.
clues-colours = Un lien demande des chiffres. Colle plutôt les couleurs dans Analyse.
