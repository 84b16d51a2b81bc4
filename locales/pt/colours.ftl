colour-0 = vermelho
colour-1 = verde
colour-2 = azul
colour-3 = amarelo
colour-4 = roxo
colour-5 = laranja
colour-6 = rosa
colour-7 = marrom
