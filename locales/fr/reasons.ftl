sentence-next = { $text } { $next }
technique-full = Le compte y est
technique-needed = Il en reste juste assez
technique-place = Où peut-il aller ?
technique-compare = Trouve la différence
technique-add = Fais la somme
technique-suppose = Et si ?
technique-check = Teste tous les codes
place-name = { $place ->
    [1] première
    [2] deuxième
    [3] troisième
    [4] quatrième
    [5] cinquième
   *[other] sixième
}
number-word = { $number ->
    [0] zéro
    [1] un
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
   *[other] { $number }
}
fact-in = { $count ->
    [one] { $digits } est présent
   *[other] { $digits } sont présents
}
fact-out = { $count ->
    [one] { $digits } est absent
   *[other] { $digits } sont absents
}
how-often = { $times ->
    [1] une fois
    [2] deux fois
   *[other] { $number } fois
}
fact-least = { $count ->
    [one] { $digits } apparaît au moins { $often }
   *[other] { $digits } apparaissent chacun au moins { $often }
}
fact-most = { $count ->
    [one] { $digits } apparaît au plus { $often }
   *[other] { $digits } apparaissent chacun au plus { $often }
}
fact-at = { $digit } est en { $place } place
fact-not-at = { $count ->
    [one] { $digits } n’est pas en { $places } place
   *[other] { $digits } ne sont pas en { $places } place
}
fact-in-but-not-at = { $digit } est présent mais pas en { $places } place
fact-cannot-go-there = cette place est impossible pour { $digits }
tile-is-bull = { $digit } est un taureau
tile-fits-nowhere-else = { $digit } ne peut aller à aucune autre place
tile-place-taken = { $other } prend la place du { $digit }
facts-next = { $facts } ; { $fact }
facts-last = { $facts } ; et { $fact }
count-right = { $count ->
    [0] zéro bon chiffre
    [one] { $number } bon chiffre
   *[other] { $number } bons chiffres
}
count-bulls = { $count ->
    [0] zéro taureau
    [one] { $number } taureau
   *[other] { $number } taureaux
}
count-cows = { $count ->
    [0] zéro vache
    [one] une vache
   *[other] { $number } vaches
}
step-has = { $guess } a { $count }.
step-has-only = { $guess } a seulement { $count }.
step-has-nothing = { $guess } n’a rien de bon.
step-repeat = { $times ->
    [2] Si { $digit } est présent, il compte double.
   *[other] Si { $digit } est présent, il compte { $number } fois.
}
step-repeats = Chaque exemplaire d’un chiffre est compté.
step-repeats-cows = Chaque exemplaire mal placé est une vache.
step-repeats-at-most = Un chiffre compte au plus autant de fois qu’il est joué.
step-code-has-only = Le code n’a que { $number } chiffres.
step-code-needs = Il faut { $number } chiffres dans le code.
step-place-needs-one = Il faut un chiffre en { $place } place.
compare-ahead = { $high } a { $count } de plus que { $low }.
compare-level = { $high } a { $count }, comme { $low }.
compare-digits = Il a { $new } au lieu de { $old }.
compare-shared-digits = Tous deux ont { $digits } ; le reste diffère.
compare-places = Ils ne diffèrent qu’en { $places } place.
compare-shared-places = Ils ne sont pareils qu’en { $places } place.
add-each = { $first } a { $count } et { $second } en a { $other } : { $number } en tout.
add-both = À eux deux, { $first } et { $second } ont { $count }.
add-none-twice = Vu l’absence de { $digits }, aucun n’est compté deux fois.
add-may-count-twice = On ne peut compter deux fois que { $digits } : cela fait au moins { $number }.
add-many-may-count-twice = Sans rien compter deux fois, cela fait au moins { $number }.
add-counts-twice = En comptant { $digits } une seule fois, cela fait { $number } au maximum.
add-fills = Le code est donc complet.
add-room = Il ne reste de la place que pour { $number } de plus.
add-more = Il en faut encore { $number } dans le code.
add-fills-with = Ajoute { $digits } : on a les { $number } chiffres.
add-overfull-with = Ajoute { $digits } : cela fait trop.
add-overfull = Mais le code n’en a que { $number }.
add-needs = { $count ->
    [0] Il en faut encore { $number } dans le code, mais il n’en reste aucun.
    [one] Il en faut encore { $number } dans le code. Il ne reste que le { $digits }.
   *[other] Il en faut encore { $number } dans le code. Il ne reste que { $digits }.
}
add-too-few = C’est trop peu.
add-others-out = Donc tous les autres sont absents.
add-all-in = Donc ceux-là sont tous présents.
step-known = On sait que { $facts }.
tiles-bulls = { $count ->
    [one] Son { $digits } est un taureau
   *[other] Ses chiffres { $digits } sont des taureaux
}
tiles-not-bulls = { $count ->
    [one] Son { $digits } n’est pas un taureau
   *[other] Ses chiffres { $digits } ne sont pas des taureaux
}
tiles-cows = { $count ->
    [one] Son { $digits } est une vache
   *[other] Ses chiffres { $digits } sont des vaches
}
tiles-not-cows = { $count ->
    [one] Son { $digits } n’est pas une vache
   *[other] Ses chiffres { $digits } ne sont pas des vaches
}
step-tiles-because = { $tiles }, car { $facts }.
step-so = Donc { $facts }.
step-so-cows = Donc { $digits } sont des vaches : présents, mais pas à ces places.
step-so-others-out = Donc tous les autres sont absents.
step-so-none-in-place = Donc aucun des autres n’est à la bonne place.
step-so-in-place-or-out = Donc { $digits } sont chacun soit déjà à la bonne place, soit absents du code.
step-one-place-left = Il ne reste qu’une place pour le { $digit }.
step-no-place-left = Il ne reste aucune place pour le { $digit }.
step-enough-places-left = Il reste juste assez de places pour le { $digit }.
step-too-few-places-left = Il reste trop peu de places pour le { $digit }.
step-too-many = Cela fait trop.
step-too-few = { $count ->
    [0] Il ne reste aucun chiffre pour cela.
    [one] Il ne reste que le { $digits } : c’est trop peu.
   *[other] Il ne reste que { $digits } : c’est trop peu.
}
step-should-be-higher = Alors { $guess } en aurait plus.
suppose-breaks-answer = { $count ->
    [one] Si { $assumed }, alors la réponse à { $guesses } ne peut pas être vraie.
   *[other] Si { $assumed }, alors les réponses à { $guesses } ne peuvent pas être vraies toutes les deux.
}
suppose-breaks-code = Si { $assumed }, alors aucun code n’est possible.
suppose-other-digits = C’est pareil pour { $digits }.
suppose-other-places = C’est pareil en { $places } place.
suppose-chain = Si { $assumed } :
check-these = C’est trop long à faire à la main. Le coach a testé tous les codes qui s’accordent avec { $guesses }. Dans chacun, { $facts }.
check-many = C’est trop long à faire à la main. Le coach a testé tous les codes qui respectent ces indices. Dans chacun, { $facts }.
check-game = Dans tous les codes de ce jeu, { $facts }.
