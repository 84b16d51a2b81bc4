coach-needs-newer-browser = Ce navigateur est trop ancien pour l’aide, les bilans et les nouvelles énigmes. Mets-le à jour ou prends-en un autre.
new-release = Il y a une nouvelle version. Recharger garde ta partie.
reload-page = Recharger
