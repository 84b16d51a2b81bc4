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
beat-friend = У тебя вышло лучше: у друга { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
}.
matched-friend = У вас с другом поровну: { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
}.
behind-friend = Обогнать друга не вышло: у него { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
}.
friend-round = Раунд { $number }: загадывает { $name }.
friend-score = Ты { $won } · { $name } { $lost }
friend-challenges = { $name } бросает тебе вызов.
friend-to-beat = Рекорд, ходов: { $guesses }
friend-to-play = Теперь играет { $name }. Ответь и загадай секрет.
friend-round-won = Раунд { $number } за тобой.
friend-round-lost = { $name } выигрывает раунд { $number }.
friend-round-drawn = Раунд { $number } — ничья.
friend-hint-loses = Угадать без совета лучше, чем с советом.
race-at-yours = на твоём секрете
race-board = { $name }, на твоём секрете
race-about = Это гонка: каждый твой ход открывает один ход соперника.
race-peek = Посмотреть ходы сейчас
reply-text-race = Hunch · Твой секрет сыгран. Угадаешь мой быстрее?
friend-waits = { $name } ждёт тебя
friend-send = Отправь ответ
