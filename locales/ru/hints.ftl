hint-thinking = Думаю…
hint-failed = Тренер не загрузился. Проверь интернет и снова нажми «Совет».
card-close = Скрыть карточку
hint-mark = Пометить
hint-next-step = Ещё шаг
hint-why = Почему?
hint-go-on = Дальше
hint-sum-up = Вывод
hint-inner-title = Если { $assumed } ({ $number } из { $count })
hint-what-if = А что, если { $assumed }?
hint-copies-title = Сколько их?
hint-halve-title = Дели пополам
hint-halve = { $count ->
    [one] Осталось { $count } число
    [few] Осталось { $count } числа
    [many] Осталось { $count } чисел
   *[other] Осталось { $count } числа
}, от { $min } до { $max }. Середина — { $middle }. Назови её! Даже если не угадаешь, сможешь вычеркнуть половину чисел.
hint-two-numbers = Остались только { $min } и { $max }. Попробуй любое: если не оно, то другое.
hint-one-number = К ответам подходит только одно число: { $number }.
hint-wrong-title = Проверь пометки
hint-wrong = Твоя пометка «{ $note }» неверна.
hint-wrong-unexplained = Твоя пометка «{ $note }» неверна: с ней ни один код не подходит ко всем ответам.
hint-few-title = Подходит мало кодов
hint-few = Ко всем ответам подходят только { $codes }. В каждом из них { $facts }.
hint-spelled-title = Все места заполнены
hint-spelled = Прочитай цифры слева направо: это код { $code }.
hint-ask-title = Пора ходить
hint-nothing-yet = Пока ничего не известно.
hint-nothing-more = Больше пока ничего не известно точно.
hint-nothing-easy = Больше ничего простого вывести нельзя.
hint-ask-first = Хороший первый ход { $asks }.
hint-ask = Хороший следующий ход { $asks }.
hint-ask-any = Проверь ходом то, о чём знаешь меньше всего.
hint-ask-only = Ко всем ответам подходит только один код. Найдёшь его?
best-guess = Лучший ход
strong-guess = Сильный ход
estimate = Примерно
searching = Идёт поиск
details = Подробнее
best-only = Только он подходит ко всем ответам.
best-last = Это последний ход, так что выбирай из того, что ещё может выиграть: это { $all }.
best-halves = Он делит { $all } пополам: в худшем случае останется { $worst }.
best-can-win = Этот ход может выиграть. Он { $asks }. Сейчас в игре { $all }, а в худшем случае останется { $worst }.
best-cannot-win = Выиграть он не может, зато { $asks }. Сейчас в игре { $all }, а в худшем случае останется { $worst }.
best-chance = Шанс выиграть, пока не кончились ходы, — { $percent } %.
best-chance-estimate = Шанс выиграть, пока не кончились ходы, — около { $percent } %.
best-slim-chance = Ходов осталось так мало, что шанс выиграть меньше 1 %.
best-no-chance = Оставшихся ходов не хватит, чтобы победить.
best-no-chance-estimate = Тренер не видит, как успеть обыграть хитреца.
best-takes = До победы { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
}.
best-takes-on-average = До победы в среднем { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
}.
best-equals = Любое число от { $min } до { $max } ничуть не хуже.
best-means-strict = «Лучший» — значит лучший из ходов, разрешённых в строгой игре.
best-means-different = «Лучший» — значит лучший из ходов без повтора цифр.
split-title = Что останется после каждого ответа
split-answer = Ответ
split-left = Останется секретов
