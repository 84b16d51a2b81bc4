class-about = Tous ceux qui scannent ceci ont les mêmes secrets.
class-game = Jeu
class-rounds = Manches
class-rounds-range = Il faut de 1 à { $max } manches.
class-rounds-capped = { $rounds ->
    [one] Il y a seulement { $rounds } secret, donc une manche.
   *[other] Il y a seulement { $rounds } secrets, un par manche.
}
class-new-secrets = Autres secrets
class-full-screen = Plein écran
qr-code = Code QR du lien
qr-too-long = Ce lien est trop long pour un code QR, limité à { $limit } caractères.
hand-in-make = Créer mon lien
hand-in-nameless = Écris ton nom, pour que ton prof sache que c’est toi.
hand-in-show = Montre ce code QR à ton prof, ou envoie le lien.
hand-in-again = Recommencer (noté « rejouée »)
class-results = Résultats de classe
results-paste = Colle des résultats, ou toute une discussion
results-none = Pas encore de résultats. Ouvre le lien de chaque élève, ou colle-les ici.
results-too-long = Cela dépasse la limite de { $limit } Mo. Colle-le en plusieurs fois.
results-no-reply = Il n’y a aucun résultat dans ce texte.
results-taken = Nouveaux résultats : { $added }. Déjà comptés : { $known }.
results-turned-away = Écartés, car une classe est limitée à { $limit } résultats : { $replies }.
results-for-a-friend = Écartés, car ils répondent au défi d’un ami : { $replies }.
results-unread = Ligne { $line } : { $why }
results-more-unread = Autres liens illisibles : { $links }.
results-unreadable = Résultats enregistrés illisibles : { $replies }.
results-not-kept = Ces résultats ne sont pas gardés : le stockage est désactivé, plein ou n’a pas pu être chargé. Télécharge le CSV avant de partir.
results-class = Classe
results-class-name = { $replies ->
    [one] { $game } · { $seed } · { $replies } résultat
   *[other] { $game } · { $seed } · { $replies } résultats
}
results-hide-names = Masquer les noms
results-pupil = Élève { $number }
results-name = Nom
results-found = Trouvés
results-guesses = Essais
results-round-found = Manche { $number } : trouvé
results-round-guesses = Manche { $number } : essais
results-chart = Essais pour trouver le secret
results-average = Moyenne de la classe
results-perfect = Jeu parfait
results-perfect-estimate = Jeu parfait (estimé)
results-download = Télécharger le CSV
results-erase = Effacer la classe
results-erase-question = Effacer de ce navigateur les résultats de cette classe ?
results-erase-no = Les garder
