coach-needs-newer-browser = Ce navigateur est trop ancien pour les étoiles, l’aide et les nouvelles énigmes : la plupart des objectifs d’Apprendre sont hors d’atteinte. Hunch demande au moins Safari 16.4, Chrome 97 ou Firefox 115.
new-release = Il y a une nouvelle version. Recharger garde ta partie.
reload-page = Recharger
