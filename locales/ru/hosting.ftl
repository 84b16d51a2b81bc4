hide-think-of-number = Загадай число от { $min } до { $max }.
hide-think-of-code = Загадай код из { $length } разных цифр от 0 до { $max }.
hide-think-of-code-with-repeats = Загадай код из { $length } цифр от 0 до { $max }. Можно с повторами.
hide-thinking = Думаю…
hide-is-it = Это { $guess }?
hide-contradiction = Ни один секрет не подходит ко всем твоим ответам.
hide-found = Угадано за { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
}!
hide-not-found = Не угадано за { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
}.
hide-your-answer = Твой ответ
hide-bulls-button = { $bulls ->
    [one] { $bulls } бык
    [few] { $bulls } быка
    [many] { $bulls } быков
   *[other] { $bulls } быка
}
hide-cows-button = { $cows ->
    [one] { $cows } корова
    [few] { $cows } коровы
    [many] { $cows } коров
   *[other] { $cows } коровы
}
hide-own-guess = Или свой ход
hide-ask = Спросить
hide-without-coach = Тренер не загрузился, поэтому компьютер называет любой подходящий секрет.
hide-estimate = Секретов слишком много, чтобы проверить все, так что этот ход может быть не самым лучшим.
hide-halving = Двоичный поиск: { $guess } — середина между { $min } и { $max }, так что любой ответ отсекает половину.
hide-end = Закончить раунд
hide-end-question = Закончить раунд, пока компьютер не отгадал секрет?
hide-take-back = Отменить последний ответ
hide-change-answer-to = Изменить ответ на ход { $guess }
hide-change-answer = Изменить ответ { $number }
hide-right-answer = Какой ответ на { $guess } верный?
hide-keep-answer = Оставить ответ
hide-later-guesses-go = Ходы после него будут сделаны заново.
hide-conflict = Всё это сразу не может быть верно: { $turns }.
hide-slip-label = Или твой секрет
hide-check = Сверить
hide-slip = Ответ на { $turn } должен быть таким: { $answer }.
hide-correct-it = Исправить
hide-check-answers = Введи свой секрет, чтобы проверить ответы.
hide-no-slip = Все твои ответы подходят к этому секрету. У компьютера просто кончились попытки.
hide-summary = Компьютер угадал { $found } из { $played }.
hide-meter = { $guesses } · { $left }
