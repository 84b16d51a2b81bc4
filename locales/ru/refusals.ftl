entry-empty = Здесь нет числа: введи его цифрами.
entry-too-long = Слишком длинно. Предел знаков: { $limit }.
entry-not-a-digit = «{ $character }» — не цифра.
entry-misplaced = Знак «{ $character }» стоит не на месте.
entry-fraction = Похоже на дробь, а нужно целое число.
entry-split = Цифры стоят порознь: введи одно число.
entry-too-large = Это число слишком большое. Предел — { $limit }, выше или ниже нуля.
entry-length = Здесь { $typed ->
    [one] { $typed } цифра
    [few] { $typed } цифры
    [many] { $typed } цифр
   *[other] { $typed } цифры
}, а нужно { $needed }.
secret-below = Загаданное число не может быть меньше { $min }.
secret-above = Загаданное число не может быть больше { $max }.
secret-digit-above = В секрете не может быть цифры больше { $max }.
secret-repeats = Цифры в секрете не могут повторяться.
budget-range = Ходов должно быть от 1 до { $max }.
impossible-answer = Такого ответа не даст ни один секрет.
out-of-turn = Сейчас так сделать нельзя.
earlier-turn = ход { $number } ({ $guess }: { $answer })
doubt-tried = Это уже было: { $turn }.
already-tried = Вариант { $guess } уже был.
doubt-ruled-out = { $guess } не подходит: это показал { $turn }.
doubt-below = { $guess } не подходит: числа начинаются с { $min }.
doubt-above = { $guess } не подходит: числа кончаются на { $max }.
doubt-digit-above = В { $guess } есть цифра больше { $max }, а в секрете таких нет.
doubt-repeats = В { $guess } повторяется цифра, а в секрете повторов нет.
strict-refusal = Строгая игра. { $why }
