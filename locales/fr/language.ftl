language-name = Français
language-offer = Jouer en français
language-label = Langue
language-note = Les traductions ont été écrites par un modèle de langage et peuvent contenir des erreurs.
