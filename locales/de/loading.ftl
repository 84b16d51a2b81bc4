coach-needs-newer-browser = Dieser Browser ist zu alt für Tipps, Rückblicke und neue Rätsel. Aktualisiere ihn oder nimm einen anderen.
new-release = Es gibt eine neue Version. Dein Spiel bleibt beim Neuladen.
reload-page = Neu laden
