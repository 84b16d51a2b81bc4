sentence-next = { $text } { $next }
technique-full = Não cabe mais
technique-needed = A conta exata
technique-place = Onde ele cabe?
technique-compare = Ache a diferença
technique-add = Faça a soma
technique-suppose = E se…?
technique-check = Teste todas as senhas
place-name = { $place ->
    [1] 1ª
    [2] 2ª
    [3] 3ª
    [4] 4ª
    [5] 5ª
   *[other] 6ª
}
number-word = { $number }
fact-in = { $count ->
    [one] o { $digits } está dentro
   *[other] { $digits } estão dentro
}
fact-out = { $count ->
    [one] o { $digits } está fora
   *[other] { $digits } estão fora
}
how-often = { $times ->
    [1] uma vez
    [2] duas vezes
   *[other] { $number } vezes
}
fact-least = { $count ->
    [one] o { $digits } aparece pelo menos { $often }
   *[other] { $digits } aparecem pelo menos { $often } cada
}
fact-most = { $count ->
    [one] o { $digits } aparece no máximo { $often }
   *[other] { $digits } aparecem no máximo { $often } cada
}
fact-at = o { $digit } está na { $place } casa
fact-not-at = { $count ->
    [one] o { $digits } não está na { $places } casa
   *[other] { $digits } não estão na { $places } casa
}
fact-in-but-not-at = o { $digit } está dentro, mas não na { $places } casa
fact-cannot-go-there = ali não dá para pôr { $digits }
tile-is-bull = o { $digit } é mosca
tile-fits-nowhere-else = o { $digit } não cabe em nenhuma outra casa
tile-place-taken = o { $other } ocupa a casa do { $digit }
facts-next = { $facts }; { $fact }
facts-last = { $facts }; e { $fact }
count-right = { $count ->
    [0] 0 dígitos certos
    [one] { $number } dígito certo
   *[other] { $number } dígitos certos
}
count-bulls = { $count ->
    [0] 0 moscas
    [one] { $number } mosca
   *[other] { $number } moscas
}
count-cows = { $count ->
    [0] 0 tiros
    [one] { $number } tiro
   *[other] { $number } tiros
}
step-has = { $guess } tem { $count }.
step-has-only = { $guess } tem só { $count }.
step-has-nothing = { $guess } não tem nada certo.
step-repeat = Se o { $digit } está dentro, ele conta { $times ->
    [2] duas
   *[other] { $number }
} vezes.
step-repeats = Cada cópia de um dígito conta.
step-repeats-cows = Cada cópia na casa errada é um tiro.
step-repeats-at-most = Um dígito conta, no máximo, tantas vezes quantas aparece no palpite.
step-code-has-only = A senha tem só { $number } dígitos.
step-code-needs = A senha precisa de { $number } dígitos.
step-place-needs-one = Algum dígito tem que estar na { $place } casa.
compare-ahead = { $high } tem { $count } a mais que { $low }.
compare-level = { $high } tem { $count }, assim como { $low }.
compare-digits = Ele tem { $new } em vez de { $old }.
compare-shared-digits = Os dois têm { $digits }; o resto muda.
compare-places = Eles só mudam na { $places } casa.
compare-shared-places = Eles só são iguais na { $places } casa.
add-each = { $first } tem { $count } e { $second } tem { $other }: { $number } ao todo.
add-both = Juntos, { $first } e { $second } têm { $count }.
add-none-twice = Com { $digits } fora, nenhum é contado duas vezes.
add-may-count-twice = Só poderia haver contagem dupla de { $digits }, então o total de dígitos é pelo menos { $number }.
add-many-may-count-twice = Sem contar nenhum duas vezes, o total de dígitos é pelo menos { $number }.
add-counts-twice = Contando { $digits } uma vez só, dá no máximo { $number }.
add-fills = Isso completa a senha.
add-room = Só sobra lugar para mais { $number }.
add-more = A senha precisa de mais { $number }.
add-fills-with = Junte o que já está dentro ({ $digits }): já são todos os { $number } dígitos.
add-overfull-with = Junte o que já está dentro ({ $digits }): são dígitos demais.
add-overfull = Mas a senha tem só { $number }.
add-needs = { $count ->
    [0] A senha precisa de mais { $number }, mas não sobra nenhum.
    [one] A senha precisa de mais { $number }. Só sobra o { $digits }.
   *[other] A senha precisa de mais { $number }. Só sobram { $digits }.
}
add-too-few = Isso não basta.
add-others-out = Então todos os outros estão fora.
add-all-in = Então todos esses estão dentro.
step-known = Sabemos que { $facts }.
tiles-bulls = { $count ->
    [one] Nele, o { $digits } é mosca
   *[other] Nele, { $digits } são moscas
}
tiles-not-bulls = { $count ->
    [one] Nele, o { $digits } não é mosca
   *[other] Nele, { $digits } não são moscas
}
tiles-cows = { $count ->
    [one] Nele, o { $digits } é tiro
   *[other] Nele, { $digits } são tiros
}
tiles-not-cows = { $count ->
    [one] Nele, o { $digits } não é tiro
   *[other] Nele, { $digits } não são tiros
}
step-tiles-because = { $tiles }, porque { $facts }.
step-so = Então { $facts }.
step-so-cows = Então { $digits } são tiros: estão dentro, mas não nessas casas.
step-so-others-out = Então todos os outros estão fora.
step-so-none-in-place = Então nenhum dos outros está na casa certa.
step-so-in-place-or-out = Então cada um entre { $digits } ou já está na casa certa, ou nem está na senha.
step-one-place-left = Só sobra uma casa para o { $digit }.
step-no-place-left = Não sobra casa para o { $digit }.
step-enough-places-left = As casas que sobram para o { $digit } são a conta exata.
step-too-few-places-left = Não sobram casas suficientes para o { $digit }.
step-too-many = Assim, passa da conta.
step-too-few = { $count ->
    [0] Assim, não sobra nenhum dígito para isso.
    [one] Assim, só sobra o { $digits }: não basta.
   *[other] Assim, só sobram { $digits }: não basta.
}
step-should-be-higher = Assim, { $guess } teria mais do que tem.
suppose-breaks-answer = Digamos que { $assumed }. { $count ->
    [one] Aí { $guesses } não poderia ter a resposta que teve.
   *[other] Aí as respostas de { $guesses } não poderiam valer ao mesmo tempo.
}
suppose-breaks-code = Digamos que { $assumed }. Aí não dá para formar nenhuma senha.
suppose-other-digits = O mesmo vale para { $digits }.
suppose-other-places = O mesmo acontece na { $places } casa.
suppose-chain = Se { $assumed }:
check-these = Isto é longo demais para fazer à mão. O treinador testou todas as senhas que combinam com { $guesses }. Em todas elas, { $facts }.
check-many = Isto é longo demais para fazer à mão. O treinador testou todas as senhas que combinam com estas pistas. Em todas elas, { $facts }.
check-game = Em todas as senhas deste jogo, { $facts }.
