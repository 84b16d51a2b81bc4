game-pegs = Pinos
home-pegs = Descubra quatro cores
preset-first-pegs = Primeiros pinos
preset-big-pegs = Pinos para feras
preset-pegs-about = { $holes } casas, { $colours } cores
form-colours = Cores
empty-hole = Esvaziar a casa { $hole }

game-bulls-in-pegs = Pinos
rules-bulls-in-pegs = A cada palpite, você ganha um preto por cor na casa certa e um branco por cor que fica em outra casa. Toque em uma cor para colocá-la, ou digite o número dela. Toque em um pino da fileira nova para tirá-lo.
rules-matched-once-in-pegs = Cada pino do segredo conta só uma vez, mesmo que você repita a cor dele.
find-code-with-repeats-in-pegs = Descubra { $length } pinos de { $max } cores. Elas podem se repetir.
find-code-in-pegs = Descubra { $length } pinos diferentes de { $max } cores.
hide-think-of-code-with-repeats-in-pegs = Pense em { $length } pinos de { $max } cores. Elas podem se repetir.
hide-think-of-code-in-pegs = Pense em { $length } pinos diferentes de { $max } cores.
secrets-codes-with-repeats-in-pegs = { $length } pinos de { $max } cores, com repetição
secrets-codes-in-pegs = { $length } pinos diferentes de { $max } cores
enter-digits-in-pegs = Coloque { $length } pinos
entry-empty-in-pegs = Primeiro escolha as cores.
entry-length-in-pegs = São { $needed } pinos, e você pôs { $typed }.
entry-not-a-digit-in-pegs = “{ $character }” não é o número de uma cor.
secret-digit-above-in-pegs = As cores têm os números de 1 a { $max }.
secret-repeats-in-pegs = O segredo não pode repetir uma cor.
doubt-repeats-in-pegs = { $guess } repete uma cor; o segredo, não.
score-in-pegs = Pretos: { $bulls }, brancos: { $cows }
bulls-in-pegs = Pretos
cows-in-pegs = Brancos
hide-bulls-button-in-pegs = Pretos: { $bulls }
hide-cows-button-in-pegs = Brancos: { $cows }
analyse-column-bulls-in-pegs = Pretos: na casa certa
analyse-column-cows-in-pegs = Brancos: na casa errada
analyse-bulls-first-in-pegs = Lido como pretos e, depois, brancos.
analyse-cows-first-in-pegs = Lido como brancos e, depois, pretos.
example-bull-in-pegs = { $digit } está na casa certa: um preto.
example-cow-in-pegs = { $digit } está no segredo, mas em outra casa: um branco.
count-bulls-in-pegs = { $count ->
    [0] 0 pretos
    [one] { $number } preto
   *[other] { $number } pretos
}
count-cows-in-pegs = { $count ->
    [0] 0 brancos
    [one] { $number } branco
   *[other] { $number } brancos
}
tile-is-bull-in-pegs = { $digit } vale um preto
tiles-bulls-in-pegs = Nele, há preto para { $digits }
tiles-not-bulls-in-pegs = Nele, não há preto para { $digits }
tiles-cows-in-pegs = Nele, há branco para { $digits }
tiles-not-cows-in-pegs = Nele, não há branco para { $digits }
step-so-cows-in-pegs = Então { $digits } valem brancos: estão dentro, mas não nessas casas.
step-repeats-cows-in-pegs = Cada cópia na casa errada vale um branco.
step-repeats-at-most-in-pegs = Uma cor conta, no máximo, tantas vezes quantas aparece no palpite.
form-length-in-pegs = Casas
match-places-in-pegs = Casas
analyse-conflict-help-in-pegs = Confira as pistas no seu jogo e veja se nele os pinos podem se repetir.
analyse-nothing-certain-in-pegs = Ainda não há certeza sobre nenhum pino.
clues-too-many-right-in-pegs = São { $right } pinos certos em um palpite de apenas { $length }.
repeat-scoring-in-pegs = Cada repetição de um pino conta separadamente.
tap-to-note-in-pegs = { $count ->
    [0] { $count } possíveis
    [one] { $count } possível
   *[other] { $count } possíveis
}. Para anotar, toque em um pino do seu palpite.
rules-notes-in-pegs = Para anotar, toque em um pino que você já jogou. Um toque risca o pino. Dois dizem que ele está na senha, mas em outra casa. Três dizem que a casa dele é essa mesmo. Um círculo tracejado é um pino que você acha que está dentro, em uma casa que você ainda não descartou.
rules-repeats-in-pegs = Se o seu palpite repete um pino, cada repetição conta separadamente.
best-means-different-in-pegs = “Melhor” quer dizer o melhor entre os palpites sem pino repetido.
flaw-repeated-digit-in-pegs = { $guess } repete um pino, então não podia vencer e testou menos pinos.
brilliant-why-in-pegs = Aqui, repetir um pino é melhor que qualquer palpite de pinos diferentes.
habit-reusing-out-digits-in-pegs = Jogar pinos que com certeza estão fora
count-right-in-pegs = { $count ->
    [0] 0 pinos certos
    [one] { $number } pino certo
   *[other] { $number } pinos certos
}
step-repeats-in-pegs = Cada cópia de um pino conta.
step-code-has-only-in-pegs = A senha tem só { $number } pinos.
step-code-needs-in-pegs = A senha precisa de { $number } pinos.
step-place-needs-one-in-pegs = Algum pino tem que estar na { $place } casa.
add-may-count-twice-in-pegs = Só poderia haver contagem dupla de { $digits }, então o total de pinos é pelo menos { $number }.
add-many-may-count-twice-in-pegs = Sem contar nenhum duas vezes, o total de pinos é pelo menos { $number }.
add-fills-with-in-pegs = Junte o que já está dentro ({ $digits }): já são todos os { $number } pinos.
add-overfull-with-in-pegs = Junte o que já está dentro ({ $digits }): são pinos demais.
step-too-few-in-pegs = { $count ->
    [0] Assim, não sobra nenhum pino para isso.
    [one] Assim, só sobra o { $digits }: não basta.
   *[other] Assim, só sobram { $digits }: não basta.
}
