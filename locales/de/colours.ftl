colour-0 = Rot
colour-1 = Grün
colour-2 = Blau
colour-3 = Gelb
colour-4 = Lila
colour-5 = Orange
colour-6 = Rosa
colour-7 = Braun
