show-as-table = Voir en tableau
