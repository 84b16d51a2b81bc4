coach-needs-newer-browser = Dieser Browser ist zu alt für Sterne, Tipps und neue Rätsel. Die meisten Ziele in „Lernen“ sind so nicht zu schaffen. Hunch braucht mindestens Safari 16.4, Chrome 97 oder Firefox 115.
new-release = Es gibt eine neue Version. Dein Spiel bleibt beim Neuladen.
reload-page = Neu laden
