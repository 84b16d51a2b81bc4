coach-needs-newer-browser = Dieser Browser ist zu alt für Tipps, Rückblicke und neue Rätsel. Aktualisiere ihn oder nimm einen anderen.
new-release = Es gibt eine neue Version von Hunch. Lade die Seite neu, um weiterzumachen. Dein Spiel bleibt erhalten.
reload-page = Neu laden
