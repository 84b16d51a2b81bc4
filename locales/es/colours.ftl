colour-0 = rojo
colour-1 = verde
colour-2 = azul
colour-3 = amarillo
colour-4 = morado
colour-5 = naranja
colour-6 = rosa
colour-7 = marrón
