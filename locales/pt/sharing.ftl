share-found = { $game }: acerto em { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}
share-computer-found = { $game }: o computador precisou de { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}
share-not-found = { $game }: sem acerto em { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}
invite = Você consegue descobrir meu segredo?
invite-to-beat = Descobri este segredo em { $guesses ->
    [one] { $guesses } palpite. Você também consegue?
   *[other] { $guesses } palpites. Consegue em menos?
}
invite-to-daily = Você consegue descobrir a { $daily }?
invite-to-beat-daily = Descobri a { $daily } em { $guesses ->
    [one] { $guesses } palpite. Você também consegue?
   *[other] { $guesses } palpites. Consegue em menos?
}
challenge-secret-is = Escolha { $secrets }.
challenge-make = Criar o link
challenge-own = Escolher meu segredo
challenge-about = O segredo não aparece no link, mas alguém muito curioso poderia descobri-lo.
invite-to-puzzle = Você consegue abrir este cadeado?
