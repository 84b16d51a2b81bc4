link = Lien
send = Envoyer
copy = Copier
copied = Copié dans le presse-papiers.
copy-by-hand = Ce navigateur ne peut pas copier pour toi : sélectionne le texte et le lien ci-dessus.
