new-number = Загадано новое число.
guess-between = Угадай число от { $min } до { $max }.
new-code = Загадан новый код.
find-code = { $length ->
    [3] Угадай три разные цифры от 0 до { $max }.
    [4] Угадай четыре разные цифры от 0 до { $max }.
    [5] Угадай пять разных цифр от 0 до { $max }.
   *[other] Угадай шесть разных цифр от 0 до { $max }.
}
find-code-with-repeats = Угадай { $length ->
    [3] три цифры
    [4] четыре цифры
    [5] пять цифр
   *[other] шесть цифр
} от 0 до { $max }. Возможны повторы.
no-secret-picked = На этот раз компьютер может менять секрет по ходу игры.
about-adversary = Он никогда не врёт, но всегда даёт самый бесполезный для тебя ответ.
about-daily = Сегодня код у всех один. Считается только первая игра.
about-practice = Код дня сыгран. Это тренировка со случайным кодом.
about-run-out = Секреты в ссылке кончились, поэтому этот — случайный.
about-strict = Строгая игра: разрешены только ходы, которые ещё могут выиграть.
about-challenge = Друг угадал этот секрет за { $guesses ->
    [1] { $guesses } ход. Сможешь так же?
    [one] { $guesses } ход. Сможешь быстрее?
    [few] { $guesses } хода. Сможешь быстрее?
    [many] { $guesses } ходов. Сможешь быстрее?
   *[other] { $guesses } хода. Сможешь быстрее?
}
enter-guess = Твой ход
enter-digits = { $length ->
    [3] Введи 3 цифры
    [4] Введи 4 цифры
    [5] Введи 5 цифр
   *[other] Введи 6 цифр
}
guess = Ход
delete = Стереть
minus = Минус
hint = Совет
hint-next = лучший ход
give-up = Сдаться
give-up-question = Сдаться и увидеть секрет? Это будет поражение.
give-up-no = Играть дальше
too-low = Мало
too-high = Много
correct = Верно
score = { $bulls ->
    [one] { $bulls } бык
    [few] { $bulls } быка
    [many] { $bulls } быков
   *[other] { $bulls } быка
}, { $cows ->
    [one] { $cows } корова
    [few] { $cows } коровы
    [many] { $cows } коров
   *[other] { $cows } коровы
}
too-low-try-again = Мало. Попробуй ещё.
too-high-try-again = Много. Попробуй ещё.
won-in = Победа за { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
}!
you-win = ПОБЕДА!
lost-in = { $answer }. Не угадано за { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
}!
gave-up = Ты сдаёшься.
guesses-left = { $guesses ->
    [one] Остался { $guesses } ход
    [few] Осталось { $guesses } хода
    [many] Осталось { $guesses } ходов
   *[other] Осталось { $guesses } хода
}
guesses-used = { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
}
secrets-possible = { $count ->
    [one] { $count } возможный секрет
    [few] { $count } возможных секрета
    [many] { $count } возможных секретов
   *[other] { $count } возможных секрета
}
bulls = Быки
bulls-mean = на месте
cows = Коровы
cows-mean = не на месте
history = История
board = Поле
guesses = Ходы
show-first-guesses = Показать { $guesses ->
    [1] первый ход
    [one] { $guesses } первый ход
    [few] первые { $guesses } хода
    [many] первые { $guesses } ходов
   *[other] первые { $guesses } хода
}
hide-first-guesses = Скрыть { $guesses ->
    [1] первый ход
    [one] { $guesses } первый ход
    [few] первые { $guesses } хода
    [many] первые { $guesses } ходов
   *[other] первые { $guesses } хода
}
still-possible = Ещё возможно: от { $min } до { $max }
only-possible = Ещё возможно: { $number }
none-possible = Ни одно число не подходит
number-span = от { $min } до { $max }
mark-adversary = хитрец
mark-you-hide = я загадываю
mark-strict = строго
mark-set-secret = секрет задан
mark-challenge = вызов
mark-second-try = 2-я попытка
mark-hinted = с советом
mark-practice = тренировка
round-number = Раунд { $number }
round-number-of = Раунд { $number } из { $rounds }
result = Итог
secret-was = Секрет: { $secret }
your-secret-was = Твой секрет: { $secret }
secret-that-fits = Секрет, который подходит ко всем ответам: { $secret }
play-again-question = Ещё раз? (Y/N)
play-again = Ещё раз
stop = Стоп
review = Разбор
share = Послать
reply = Ответить
hand-in = Сдать
play-ended = Игра окончена
thanks = Спасибо за игру.
rounds-summary = { $played ->
    [one] Сыгран { $played } раунд
    [few] Сыграно { $played } раунда
    [many] Сыграно { $played } раундов
   *[other] Сыграно { $played } раунда
}, побед: { $won }.
best-round = Лучший раунд: { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
}
start-again = Начать заново
replay-link = Снова с раунда 1
figure = { $number }
