colour-0 = красный
colour-1 = зелёный
colour-2 = синий
colour-3 = жёлтый
colour-4 = фиолетовый
colour-5 = оранжевый
colour-6 = розовый
colour-7 = коричневый
