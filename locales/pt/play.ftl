new-number = Um novo número foi sorteado.
guess-between = Adivinhe o número secreto de { $min } a { $max }.
new-code = Uma nova senha foi criada.
find-code = Descubra { $length ->
    [3] três
    [4] quatro
    [5] cinco
   *[other] seis
} dígitos diferentes, de 0 a { $max }.
find-code-with-repeats = Descubra { $length ->
    [3] três
    [4] quatro
    [5] cinco
   *[other] seis
} dígitos, de 0 a { $max }. Pode haver repetidos.
no-secret-picked = Desta vez, o computador pode trocar o segredo enquanto você joga.
about-adversary = Ele nunca mente, mas sempre dá a resposta que menos ajuda você.
about-daily = Hoje a senha é igual para todos. Só o seu primeiro jogo vale.
about-practice = A senha do dia já foi. Agora é treino, com uma senha sorteada.
about-run-out = Os segredos do link acabaram, então este foi sorteado.
about-strict = Modo rigoroso: só valem palpites que ainda podem vencer.
about-challenge = Um amigo descobriu este segredo em { $guesses ->
    [one] { $guesses } palpite. Você também consegue?
   *[other] { $guesses } palpites. Consegue em menos?
}
enter-guess = Digite o palpite
enter-digits = Digite { $length ->
    [3] 3
    [4] 4
    [5] 5
   *[other] 6
} dígitos
guess = Tentar
delete = Apagar
minus = Menos
hint = Dica
hint-next = melhor palpite
give-up = Desistir
give-up-question = Desistir e ver o segredo? Conta como derrota.
give-up-no = Continuar
too-low = Baixo
too-high = Alto
correct = Acertou
score = { $bulls ->
    [0] { $bulls } moscas
    [one] { $bulls } mosca
   *[other] { $bulls } moscas
}, { $cows ->
    [0] { $cows } tiros
    [one] { $cows } tiro
   *[other] { $cows } tiros
}
too-low-try-again = Foi baixo. Tente de novo.
too-high-try-again = Foi alto. Tente de novo.
won-in = Você venceu em { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}!
you-win = VOCÊ VENCEU!
lost-in = { $answer }. Você perdeu após { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}!
gave-up = Você desistiu.
guesses-left = { $guesses ->
    [0] Restam { $guesses } palpites
    [one] Resta { $guesses } palpite
   *[other] Restam { $guesses } palpites
}
guesses-used = { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}
secrets-possible = { $count ->
    [0] { $count } segredos possíveis
    [one] { $count } segredo possível
   *[other] { $count } segredos possíveis
}
bulls = Moscas
bulls-mean = casa certa
cows = Tiros
cows-mean = casa errada
history = Histórico
board = Tabuleiro
guesses = Palpites
show-first-guesses = { $guesses ->
    [one] Mostrar { $guesses } palpite do início
   *[other] Mostrar os { $guesses } primeiros palpites
}
hide-first-guesses = { $guesses ->
    [one] Ocultar { $guesses } palpite do início
   *[other] Ocultar os { $guesses } primeiros palpites
}
still-possible = Ainda pode ser: { $min } a { $max }
only-possible = Ainda pode ser: { $number }
none-possible = Nenhum número é possível
number-span = { $min } a { $max }
mark-adversary = adversário
mark-you-hide = você esconde
mark-strict = rigoroso
mark-set-secret = segredo fixo
mark-challenge = desafio
mark-second-try = 2ª tentativa
mark-hinted = com dica
mark-practice = treino
round-number = Rodada { $number }
round-number-of = Rodada { $number } de { $rounds }
result = Resultado
secret-was = O segredo era { $secret }
your-secret-was = Seu segredo era { $secret }
secret-that-fits = Um segredo que combina com todas as respostas: { $secret }
play-again-question = Jogar de novo? (Y = sim, N = não)
play-again = De novo
stop = Parar
review = Rever
share = Enviar
reply = Responder
hand-in = Entregar
play-ended = Fim de jogo
thanks = Valeu por jogar!
rounds-summary = { $played ->
    [0] { $played } rodadas jogadas
    [one] { $played } rodada jogada
   *[other] { $played } rodadas jogadas
}, { $won ->
    [0] { $won } vitórias
    [one] { $won } vitória
   *[other] { $won } vitórias
}.
best-round = Melhor rodada: { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}
start-again = Recomeçar
replay-link = Repetir desde a rodada 1
figure = { $number }
