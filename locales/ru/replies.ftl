reply-friend = Твой друг
reply-you = Ты
reply-found = Угадано за { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
}
reply-not-found = Не угадано
reply-secret = Секрет: { $secret }
reply-left-out = Перед последним ходом { $guesses ->
    [one] пропущен { $guesses } ход
    [few] пропущено { $guesses } хода
    [many] пропущено { $guesses } ходов
   *[other] пропущено { $guesses } хода
}.
reply-played = { $name } отвечает на твой вызов.
reply-you-did-better = У тебя вышло лучше.
reply-they-did-better = { $name } побеждает.
reply-level = У вас ничья.
reply-score = Счёт: ты — { $won }, друг — { $lost }, ничьих — { $drawn }
reply-hidden-back = { $name } загадывает тебе секрет.
reply-play = Угадать
reply-resume = К своему раунду
reply-is-own = Это твой собственный ответ. Отправь эту ссылку другу.
reply-name = Твоё имя
reply-name-too-long = Знаков в имени может быть не больше { $limit }.
reply-hide-back = Загадать в ответ
reply-hide-back-about = Добавь { $secrets }, и угадывать будет твой друг.
reply-text = Hunch · Мой ответ: { $result }
reply-text-hidden = Hunch · Мой ответ: { $result }. Теперь угадай мой секрет!
