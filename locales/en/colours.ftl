# The colours of pegs, by the digit that each is stored as.

colour-0 = red
colour-1 = green
colour-2 = blue
colour-3 = yellow
colour-4 = purple
colour-5 = orange
colour-6 = pink
colour-7 = brown
colour-8 = black
colour-9 = white
