colour-0 = rouge
colour-1 = vert
colour-2 = bleu
colour-3 = jaune
colour-4 = violet
colour-5 = orange
colour-6 = rose
colour-7 = marron
