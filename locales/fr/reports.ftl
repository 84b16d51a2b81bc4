figure = { $number }
show-as-table = Voir en tableau
