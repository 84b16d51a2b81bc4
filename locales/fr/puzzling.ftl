puzzle-example-title = Niveau { $level } : un exemple
puzzle-solved = Le code est { $code }.
puzzle-next = Énigme suivante
puzzle-more = Autres énigmes
puzzle-progress = { $clean ->
    [one] { $clean } sur { $needed } résolue ici sans aide ni erreur.
   *[other] { $clean } sur { $needed } résolues ici sans aide ni erreur.
}
puzzle-count = { $solved ->
    [one] { $solved } résolue à ce niveau.
   *[other] { $solved } résolues à ce niveau.
}
puzzle-ready = Tu peux passer au niveau { $level }.
puzzle-go-up = Aller au niveau { $level }
puzzle-unfit = Ce n’est pas une énigme
puzzle-fits = { $count ->
    [0] Aucun code ne respecte ces indices.
    [one] { $count } code respecte ces indices.
   *[other] { $count } codes respectent ces indices, alors qu’une énigme n’en a qu’un.
}
puzzle-to-analyse = Analyser ces indices
puzzle-example-1 = 738 n’a rien de bon, donc 7, 3 et 8 sont absents. 780 a un bon chiffre : c’est forcément 0.
puzzle-example-2 = 682 n’a aucune vache, donc 6 ne peut être qu’en première place. 614 n’a aucun taureau, donc 6 n’est pas en première place. Il ne reste aucune place : 6 est absent.
puzzle-example-3 = 1234 n’a rien de bon, donc 1 et 2 sont absents. 1256 a deux bons chiffres, donc 5 et 6 sont présents.
puzzle-example-4 = 1234 a un bon chiffre et 1235 en a deux. Seul 4 est devenu 5, donc 5 est présent et 4 est absent.
puzzle-example-5 = Si 1 est présent, alors 2 et 4 sont absents, et 246 ne peut pas avoir deux bons chiffres. Donc 1 est absent.
puzzle-example-6 = Si 1 est présent, alors 2, 3 et 5 sont absents, et 2358 ne peut pas avoir trois bons chiffres. Donc 1 est absent. Il te faudra plusieurs suppositions comme celle-ci.
puzzle-example-7 = Si 1 est présent, les deux indices le comptent : ils ne donnent que trois chiffres. Même avec 0, c’est trop peu pour cinq places. Donc 1 est absent.
