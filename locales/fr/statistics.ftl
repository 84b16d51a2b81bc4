stats-empty = Pas encore de manche. Termines-en une et elle apparaîtra ici.
stats-unreadable = { $rounds ->
    [one] { $rounds } manche enregistrée est illisible : abîmée, ou d’une version plus récente. Rien n’a été écrasé.
   *[other] { $rounds } manches enregistrées sont illisibles : abîmées, ou d’une version plus récente. Rien n’a été écrasé.
}
stats-no-storage = Le stockage du navigateur est désactivé ou plein. Rien n’a été modifié.
stats-played = Jouées
stats-won = Gagnées
stats-computer-found = Trouvés par l’ordinateur
stats-streak = Série
stats-best-streak = Série record
stats-average = Moyenne
stats-perfect = Jeu parfait
stats-you = Toi
stats-rounds = Manches
stats-skill = Logique
stats-from = Depuis
stats-date = { $day }
stats-wins = Tes victoires, par nombre d’essais
stats-computer-finds = Les réussites de l’ordinateur, par nombre d’essais
stats-skill-over-time = Ta logique au fil du temps
stats-set-aside = { $rounds ->
    [one] Les moyennes et les graphiques ignorent { $rounds } manche avec aide ou secret fixé.
   *[other] Les moyennes et les graphiques ignorent { $rounds } manches avec aide ou secret fixé.
}
stats-estimated = Ici, certaines valeurs du coach sont des estimations.
stats-past-rounds = Manches passées
stats-more = Voir plus
back-to-statistics = Retour aux Statistiques
past-won = { $guesses ->
    [one] { $game } : gagné en { $guesses } essai
   *[other] { $game } : gagné en { $guesses } essais
}
past-skill = logique { $skill }
past-skill-estimate = logique environ { $skill }
stats-keeping = Ton historique n’est que dans ce navigateur, et Safari efface les données d’un site après une semaine sans visite. Exporte-le pour en garder une copie.
stats-working = Un instant…
export = Exporter
import = Importer
erase = Effacer
exported = { $files ->
    [one] Exporté dans { $files } fichier.
   *[other] Exporté dans { $files } fichiers.
}
exported-in-part = Il manque au fichier tes derniers résultats, qui n’ont pas encore pu être enregistrés.
imported = { $rounds ->
    [one] { $rounds } manche importée ; { $known } déjà là.
   *[other] { $rounds } manches importées ; { $known } déjà là.
}
import-unreadable = Le fichier n’a pas pu être ouvert. Rien n’a été importé.
import-refused = { $why } Rien n’a été importé.
file-too-large = Le fichier dépasse la limite de { $megabytes } Mo.
file-not-json = Le fichier n’est pas du JSON : il s’interrompt à la ligne { $line }, colonne { $column }.
file-not-a-history = Le fichier n’est pas un historique exporté de Hunch.
file-newer = Le fichier vient d’une version plus récente de Hunch.
file-bad-round = Dans la manche { $number } du fichier, « { $field } » manque ou est incorrect.
file-bad-item = L’élément { $number } du fichier est abîmé.
erase-question = Effacer de ce navigateur les manches, codes du jour, énigmes, matchs et résultats de classe ? Apprendre repart de l’étape 1. Tout sera perdu pour de bon.
erase-yes = Tout effacer
erase-no = Les garder
erased = L’historique est effacé.
stats-class-results = Résultats de classe · réponses : { $replies }
trend-better = Tu progresses
trend-level = Tu gardes ton niveau
trend-worse = Tes dernières victoires ont eu moins d’étoiles
trend-stars = Étoiles par victoire
trend-ruled-out = Essais qui étaient déjà exclus
trend-ruled-out-share = Les indices avaient déjà exclu { $percent } % de tes essais.
trend-percent = { $percent } %
