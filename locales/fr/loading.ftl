coach-needs-newer-browser = Ce navigateur est trop ancien pour l’aide, les bilans et les nouvelles énigmes. Mets-le à jour ou prends-en un autre.
new-release = Il y a une nouvelle version de Hunch. Recharge la page pour continuer. Ta partie est gardée.
reload-page = Recharger
