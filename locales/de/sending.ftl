link = Link
send = Senden
copy = Kopieren
copied = In die Zwischenablage kopiert.
copy-by-hand = Dieser Browser kann nicht für dich kopieren: Markiere oben den Text und den Link.
