share-found = { $game }: угадано за { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
}
share-computer-found = { $game }: компьютер угадал за { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
}
share-not-found = { $game }: не угадано за { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
}
invite = Угадаешь мой секрет?
invite-to-beat = Мне удалось угадать этот секрет за { $guesses ->
    [1] { $guesses } ход. Сможешь так же?
    [one] { $guesses } ход. Сможешь быстрее?
    [few] { $guesses } хода. Сможешь быстрее?
    [many] { $guesses } ходов. Сможешь быстрее?
   *[other] { $guesses } хода. Сможешь быстрее?
}
invite-to-daily = Разгадаешь «{ $daily }»?
invite-to-beat-daily = Мне удалось разгадать «{ $daily }» за { $guesses ->
    [1] { $guesses } ход. Сможешь так же?
    [one] { $guesses } ход. Сможешь быстрее?
    [few] { $guesses } хода. Сможешь быстрее?
    [many] { $guesses } ходов. Сможешь быстрее?
   *[other] { $guesses } хода. Сможешь быстрее?
}
challenge-secret-is = Выбери { $secrets }.
challenge-make = Создать ссылку
challenge-own = Загадать свой секрет
challenge-about = В ссылке секрета не видно, но очень хитрый человек может его вычислить.
invite-to-puzzle = Сможешь открыть этот замок?
