stats-bring = Tu as déjà joué ailleurs ? Appuie sur Exporter là-bas, puis sur Importer ici.
home-bring = Déjà joué dans le navigateur ? Importe tes parties
stats-may-go = Ce navigateur n’a pas promis de garder ton historique. Une copie dans un fichier est à l’abri.
